"""No new employer, product, place or other proper name."""

from collections.abc import Iterator, Set
from itertools import groupby

from skillmemory.language.folding import label_key
from skillmemory.language.inflection import is_real_word

from .objections import Kind, Objection
from .wording import Word, Wording

_LONGEST_SPELLING = 3


def new_names(original: Wording, rewritten: Wording, judged: Set[int]) -> Iterator[Objection]:
    """`judged` are the places that another check has accounted for."""
    spellings = _spellings(original)
    new = {
        word.place
        for word in rewritten.content
        if word.place not in judged
        and label_key(word.folded) not in spellings
        and _looks_like_a_name(word, rewritten)
        and not _is_carried_over(word, original)
    }
    for is_new, run in groupby(range(len(rewritten.words)), new.__contains__):
        if is_new:
            places = list(run)
            yield Objection(Kind.NAME, rewritten.quote(places[0], places[-1] + 1))


def _spellings(wording: Wording) -> set[str]:
    """Each word, also joined to its neighbours: "PowerBI" is "Power BI"."""
    spelt = [word.folded for word in wording.words]
    return {
        label_key("".join(spelt[start : start + size]))
        for start in range(len(spelt))
        for size in range(1, _LONGEST_SPELLING + 1)
    }


def _looks_like_a_name(word: Word, wording: Wording) -> bool:
    written = word.written
    if written[1:] != written[1:].lower() or not (
        is_real_word(word.folded) or is_real_word(word.lemma)
    ):
        return True
    if wording.opens_sentence(word.place):
        is_label = wording.text[word.end :].startswith(":") or written.endswith(("'s", "’s"))
        return is_label or word.is_listed("famous_names")
    return written[0].isupper()


def _is_carried_over(word: Word, original: Wording) -> bool:
    """A common word does not become a name by translation: "manzanas" is not Apple."""
    is_name = word.written[0].isupper() and word.is_listed("famous_names")
    return not is_name and word.is_akin(original.content)
