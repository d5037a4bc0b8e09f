"""Find the taxonomy's skills in running text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from skillmemory.language.folding import Token, tokens, words
from skillmemory.language.vocabulary import stop_words
from skillmemory.taxonomy.lexicon import Concept, Entry, Lexicon, Name

_LONGEST_LABEL = 7
_LONGEST_ACRONYM = 4
_PHRASE_BREAKS = frozenset(",;:!?()[]|•·\n")


@dataclass(frozen=True)
class Mention:
    concept: Concept
    name: Name
    start: int
    end: int


def find_mentions(text: str, language: str, lexicon: Lexicon) -> list[Mention]:
    """The longest label at each place, left to right. The caller judges everyday words."""
    found = tokens(text)
    mentions: list[Mention] = []
    for place, token in enumerate(found):
        if mentions and token.start < mentions[-1].end:
            continue
        for run in reversed(list(_runs(text, found[place : place + _LONGEST_LABEL]))):
            if entry := _entry(text, run, language, lexicon):
                mentions.append(Mention(*entry, run[0].start, run[-1].end))
                break
    return mentions


def _runs(text: str, window: Sequence[Token]) -> Iterator[Sequence[Token]]:
    """Ever longer runs of words, up to the first punctuation that ends a phrase."""
    for size in range(1, len(window) + 1):
        between = text[window[size - 2].end : window[size - 1].start] if size > 1 else ""
        if ". " in between or _PHRASE_BREAKS.intersection(between):
            return
        yield window[:size]


def _entry(text: str, run: Sequence[Token], language: str, lexicon: Lexicon) -> Entry | None:
    spelt = [token.word for token in run]
    written = text[run[0].start : run[-1].end]
    if (entry := lexicon.by_label("".join(spelt))) and _is_written_as(entry[1], written, spelt):
        return entry
    if spelt[0] in stop_words() or spelt[-1] in stop_words():
        return None
    return lexicon.by_inflection(spelt, language)


def _is_written_as(name: Name, written: str, spelt: Sequence[str]) -> bool:
    if name.text.isupper() and len(name.text) <= _LONGEST_ACRONYM and name.text.isalpha():
        return written.isupper() and " " not in written
    # "In design" is not InDesign, and "sales force" is not Salesforce.
    return " " not in written or len(spelt) <= len(words(name.text))
