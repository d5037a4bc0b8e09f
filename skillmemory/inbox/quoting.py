"""Tell whether a text repeats a story, in whole or in part."""

from collections.abc import Iterable

from skillmemory.language.folding import words
from skillmemory.language.splitting import sentences_of

_TELLING_RUN = 8
_TELLING_SENTENCE = 5
# "Every day" turns up by chance, so a story that short is quoted only by a text with no more.
_SHORTEST_STORY = 3


def quotes(text: str, stories: Iterable[str]) -> bool:
    """Case, accents, punctuation and line breaks make no difference."""
    written = words(text)
    return any(_repeats(written, told) for story in stories for told in _parts(story) if told)


def _parts(story: str) -> list[tuple[str, ...]]:
    sentences = map(words, sentences_of(story))
    return [words(story), *(each for each in sentences if len(each) >= _TELLING_SENTENCE)]


def _repeats(written: tuple[str, ...], told: tuple[str, ...]) -> bool:
    if len(told) < _SHORTEST_STORY:
        return written == told
    size = min(len(told), _TELLING_RUN)
    return not _runs(told, size).isdisjoint(_runs(written, size))


def _runs(spelt: tuple[str, ...], size: int) -> set[tuple[str, ...]]:
    return {spelt[start : start + size] for start in range(len(spelt) - size + 1)}
