"""The skills that a story names."""

from collections.abc import Iterable, Iterator

from skillmemory.language.denials import disclaimed
from skillmemory.language.sentences import Sentence
from skillmemory.language.tongues import language_of
from skillmemory.taxonomy.lexicon import Lexicon
from skillmemory.taxonomy.mentions import Mention, find_mentions


def skills_in(text: str, lexicon: Lexicon) -> Iterator[Mention]:
    """An everyday word counts only with a capital in mid-sentence: "in Go", but not "to go"."""
    for mention in find_mentions(text, language_of(text), lexicon):
        if not mention.name.is_everyday or is_capitalised(text, mention.start):
            yield mention


def is_capitalised(text: str, start: int) -> bool:
    """Whether the word at `start` has a capital that the start of a sentence does not explain."""
    before = text[:start].rstrip(" \"'“«(-")
    return text[start].isupper() and bool(before) and before[-1] not in ".!?¿¡:\n"


def is_denied(text: str, start: int, names: Iterable[Mention] = ()) -> bool:
    """True of Docker in "we never used Docker". The "learning" in one of the `names` is no wish."""
    sentence = Sentence(text, language_of(text))
    denied = disclaimed(sentence, [sentence.places(name.start, name.end) for name in names])
    return not denied.isdisjoint(sentence.places(start, start + 1))
