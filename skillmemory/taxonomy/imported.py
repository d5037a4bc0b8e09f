"""Look a term up among imported labels, which stay in the database and out of the lexicon."""

from collections.abc import Sequence

from skillmemory.language.folding import label_key
from skillmemory.language.tongues import language_of
from skillmemory.taxonomy.alignment import says_the_same
from skillmemory.taxonomy.catalogue import survivors
from skillmemory.taxonomy.lexicon import Lexicon
from skillmemory.taxonomy.models import IMPORTED, Label


def imported_matches(term: str, nearest: Sequence[int], lexicon: Lexicon) -> dict[int, str]:
    """By skill id, the label that is the term or, among the `nearest` skills', says the same."""
    labels = Label.objects.filter(owner=None, provenance__in=IMPORTED)
    if label := labels.filter(key=label_key(term)).first():
        return {survivors()[label.skill_id]: label.text}
    # A skill imported in English alone would rename a Spanish wording into English.
    labels = labels.filter(skill__in=nearest, language=language_of(term))
    return {
        skill_id: text
        for skill_id, text in labels.values_list("skill_id", "text")
        if says_the_same(term, text, lexicon)
    }
