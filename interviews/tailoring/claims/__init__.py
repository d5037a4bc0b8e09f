"""The one guard on any wording that the person did not type."""

from skillmemory.language.vocabulary import detect_language
from skillmemory.taxonomy.lexicon import Lexicon
from skillmemory.taxonomy.mentions import find_mentions

from .objections import Kind, Objection

__all__ = ["Kind", "Objection", "check_claims"]


def check_claims(original: str, rewritten: str, lexicon: Lexicon) -> list[Objection]:
    """What the rewording claims beyond the original. Each may be in either language."""
    had = {m.concept for m in find_mentions(original, detect_language(original), lexicon)}
    found = find_mentions(rewritten, detect_language(rewritten), lexicon)
    return [
        Objection(Kind.SKILL, rewritten[m.start : m.end]) for m in found if m.concept not in had
    ]
