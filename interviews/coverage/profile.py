"""A CV, read once so that it can answer many questions."""

from datetime import date
from typing import Any

from interviews.coverage.verdicts import ConditionCheck, Evidence
from skillmemory.language.vocabulary import detect_language
from skillmemory.taxonomy.lexicon import Concept, Lexicon
from skillmemory.taxonomy.mentions import find_mentions


class Profile:
    def __init__(self, text: str, resume: dict[str, Any], lexicon: Lexicon) -> None:
        self._lines = {
            concept: line for line in text.splitlines() for concept in skills_shown_in(line, lexicon)
        }

    def evidence_for(self, wording: str, concept: Concept | None, level: str = "") -> Evidence:
        line = self._lines.get(concept, "") if concept else ""
        return Evidence(bool(line) and not level, line)

    def check(
        self, kind: str, text: str, minimum: int | None, or_equivalent: bool, today: date
    ) -> ConditionCheck:
        return ConditionCheck(None)


def skills_shown_in(text: str, lexicon: Lexicon) -> set[Concept]:
    named = {mention.concept for mention in find_mentions(text, detect_language(text), lexicon)}
    return named.union(*map(lexicon.implied_by, named))
