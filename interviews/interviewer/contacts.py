"""Take contact details out of text that is about to leave the site."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from skillmemory.language.folding import fold, tokens, words
from skillmemory.language.inflection import is_real_word
from skillmemory.language.vocabulary import stop_words
from skillmemory.language.word_lists import WordLists, pattern_for

WITHHELD = "[withheld]"

_EMAIL = re.compile(r"(?<![\w.+'-])[\w.+'-]*@[\w-]+(?:\.[\w-]+)*")
_PHONE = re.compile(r"(?<!\w)\(?\+?\d(?:[ .()/-]{0,3}\d){6,}")
_YEARS_OR_AMOUNT = re.compile(
    r"\(?(?:(?:\d\d?[/.-]){0,2}(?:19|20)\d\d[ /-]*)+|[1-9]\d?(?:[. ]\d{3}){2}|\d+[. ]000[. ]000"
)
_LINK_END = r"(?:\S*[\w/])?"


@dataclass(frozen=True)
class Contacts:
    """What is known to be the person's. Details that only look like one are withheld too."""

    names: frozenset[str] = frozenset()
    details: frozenset[str] = frozenset()

    @classmethod
    def of(cls, basics: Iterable[Mapping[str, Any]]) -> "Contacts":
        """From the `basics` of JSON Resume documents."""
        names, details = set(), set()
        for person in basics:
            place, profiles = person.get("location") or {}, person.get("profiles") or []
            names.add(person.get("name"))
            details |= {person.get(key) for key in ("email", "phone", "url")}
            details |= {place.get("address"), place.get("postalCode")}
            details |= {profile.get(key) for profile in profiles for key in ("url", "username")}
        return cls(frozenset(filter(None, names)), frozenset(filter(None, details)))

    def withhold(self, text: str) -> str:
        for pattern in (_EMAIL, *_patterns()):
            text = pattern.sub(WITHHELD, text)
        text = _PHONE.sub(lambda n: n[0] if _YEARS_OR_AMOUNT.fullmatch(n[0]) else WITHHELD, text)
        kept, position = [], 0
        for start, end in sorted(self._spans(text)):
            if start >= position:
                kept += [text[position:start], WITHHELD]
            position = max(position, end)
        return "".join([*kept, text[position:]])

    def _spans(self, text: str) -> Iterator[tuple[int, int]]:
        found = tokens(text)
        spelt = tuple(token.word for token in found)
        phrases = set(filter(None, map(words, self.names | self.details)))
        parts = {part for name in self.names for part in words(name) if part[1:]} - stop_words()
        for place, token in enumerate(found):
            for phrase in phrases:
                if spelt[place : place + len(phrase)] == phrase:
                    yield token.start, found[place + len(phrase) - 1].end
            # Mark Price may still write "the price".
            if token.word in parts and not _is_common_word(text[token.start : token.end]):
                yield token.start, token.end


def has_link(text: str) -> bool:
    return bool(_EMAIL.search(text) or _patterns()[0].search(text))


def _is_common_word(written: str) -> bool:
    return written.islower() and is_real_word(fold(written))


@cache
def _patterns() -> list[re.Pattern[str]]:
    """That of links, then those of postal addresses."""
    lists = WordLists(Path(__file__).with_name("contacts.yaml"))
    names = ("domains", "not_links", "after_a_street", "before_a_street")
    domains, not_links, after, before = map(pattern_for, map(lists.written, names))
    host = r"(?<![\w.-])(?:[\w-]+\.)+"
    name = r"[A-ZÁÉÍÓÚÑ\d][\w'’.-]*"
    return [
        re.compile(
            rf"(?i)(?:\b[a-z]+://|\bwww\.){_LINK_END}"
            rf"|(?!{not_links}\b)"
            rf"{host}{domains}\b(?:/{_LINK_END})?|{host}(?!js/)[a-z]{{2,}}/(?-i:[a-z~]){_LINK_END}"
        ),
        re.compile(rf"\b\d+[A-Za-z]?,? (?:{name} ){{1,3}}(?i:{after})\b"),
        re.compile(
            rf"(?<!\w)(?i:{before})(?:(?<=[/.]) ?| )(?:[\w'’.-]+,? ){{1,5}}?"
            r"(?i:n[.º°o]+ ?|# ?)?\d+[\w-]*(?:,? \d+\.?[ºª°] ?[A-Z]?\b)?"
        ),
        re.compile(r"\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b"),
    ]
