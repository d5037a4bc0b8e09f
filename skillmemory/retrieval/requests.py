"""Read a request: what it is about, once the question around it is gone, and what it names."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from skillmemory.language.folding import Token, fold, tokens, words
from skillmemory.language.inflection import is_real_word
from skillmemory.language.terms import is_shouted
from skillmemory.language.tongues import language_of
from skillmemory.retrieval.entities import is_capitalised
from skillmemory.retrieval.wording import Word, listed

_LONGEST_FRAME_IN_A_NAME = 3


@dataclass(frozen=True)
class Request:
    """`rest` is the text without its companies, and `topic` that without the question round it.

    `readings` are the runs of words that may be the name of a skill, the longest first.
    """

    text: str
    language: str
    rest: str
    topic: str
    readings: tuple[str, ...]
    words: tuple[Word, ...]
    names: tuple[str, ...]
    companies: frozenset[str]

    @property
    def folded(self) -> frozenset[str]:
        return frozenset(fold(word.text) for word in self.words)

    def has(self, list_name: str) -> bool:
        return not listed(list_name).isdisjoint(words(self.text))


def read_request(text: str, companies: Collection[str] = ()) -> Request:
    """`companies` are the ones that the person's memory knows."""
    language = language_of(text)
    named = {company: span for company in companies if (span := _place_of(company, text))}
    # "Nubla Labs" is not also a mention of "Nubla".
    named = {c: s for c, s in named.items() if not any(set(s) < set(o) for o in named.values())}
    gone = {place for span in named.values() for place in span}
    rest = " ".join("".join(c for place, c in enumerate(text) if place not in gone).split())
    found = tokens(rest)
    idle = listed("function_words", language) | listed("frame_words", language)
    idle |= listed("telling", language) if named else frozenset()
    core = [at for at, token in enumerate(found) if token.word not in idle or _counts(token, rest)]
    topic = rest[found[core[0]].start : found[core[-1]].end] if core else ""
    kept = [Word(rest[found[at].start : found[at].end].lower(), language) for at in core]
    return Request(
        text=text,
        language=language,
        rest=rest,
        topic=topic,
        readings=tuple(_readings(rest, found, core)),
        words=tuple(dict.fromkeys(kept)),
        names=tuple(_names(rest, found, core)),
        companies=frozenset(named),
    )


def _counts(token: Token, text: str) -> bool:
    """True of the first words of "IT support" and "on-call", which are idle anywhere else."""
    return (is_shouted(token, text) and not text.isupper()) or text[token.end :].startswith("-")


def _readings(text: str, found: Sequence[Token], core: Sequence[int]) -> Iterator[str]:
    """A word of the frame may belong to the name: "time management", "social work"."""
    if not core:
        yield from [text] if 0 < len(found) <= _LONGEST_FRAME_IN_A_NAME else []
        return
    first, last = core[0], core[-1]
    starts = range(max(first - _LONGEST_FRAME_IN_A_NAME, 0), first + 1)
    ends = range(min(last + _LONGEST_FRAME_IN_A_NAME, len(found) - 1), last - 1, -1)
    for start, end in sorted(((s, e) for s in starts for e in ends), key=lambda r: r[0] - r[1]):
        added = [found[at].word for at in {start, end} - {first, last}]
        if all(len(word) == 1 or word not in listed("function_words") for word in added):
            yield text[found[start].start : found[end].end]


def _names(text: str, found: Sequence[Token], core: Sequence[int]) -> Iterator[str]:
    """Proper names. In a request that is all capitals or in Title Case, capitals say nothing."""
    is_plain = any(text[token.start].islower() for token in found)
    follows_name = False
    for place, token in enumerate(found):
        written = text[token.start : token.end]
        before = {other.word for other in found[max(place - 2, 0) : place]}
        is_cued = follows_name or not listed("before_names").isdisjoint(before)
        follows_name = (
            place in core
            and is_plain
            and is_capitalised(text, token.start)
            and not written.isupper()
            and (is_cued or not is_real_word(token.word))
        )
        if follows_name and token.word not in listed("company_words"):
            yield token.word


def _place_of(company: str, text: str) -> range | None:
    """Where the text names the company: in full, or by the words that set it apart."""
    found, full = tokens(text), words(company)
    spelt = tuple(token.word for token in found)
    generic = listed("company_words") | listed("function_words")
    apart = [place for place, word in enumerate(full) if word not in generic]
    runs = [(0, len(full))] if full else []
    if apart:
        runs += [(s, e) for s in range(apart[0] + 1) for e in range(len(full), apart[-1], -1)]
    for start, end in sorted(runs, key=lambda run: run[0] - run[1]):
        name = full[start:end]
        for at in range(len(spelt) - len(name) + 1):
            if spelt[at : at + len(name)] == name and _is_a_name(text, found, at, name):
                return range(found[at].start, found[at + len(name) - 1].end)
    return None


def _is_a_name(text: str, found: Sequence[Token], at: int, name: Sequence[str]) -> bool:
    """A lone everyday word needs a capital, or someone telling it: "Orange", "I told orange"."""
    if len(name) > 1 or len(found) == 1 or text[found[at].start].isupper():
        return True
    return not is_real_word(name[0]) or any(t.word in listed("telling") for t in found[:at])
