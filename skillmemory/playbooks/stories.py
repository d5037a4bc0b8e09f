"""Ask for a story as an interviewer in the skill's trade would. `trades/` has a file per field."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

from skillmemory.language.word_lists import read_yaml
from skillmemory.playbooks import bundled_playbook, playbook
from skillmemory.taxonomy.catalogue import current_lexicon
from skillmemory.taxonomy.kinds import LinkType
from skillmemory.taxonomy.models import Skill

# The questions, by language.
Wordings = Mapping[str, Sequence[str]]


def story_question(skill: Skill, language: str, turn: int = 0) -> str:
    """Questions that curators have written for the kind go before those of the trade."""
    book = playbook(skill.kind, language)
    is_edited = book.questions != bundled_playbook(skill.kind, language).questions
    if not is_edited and (wordings := _of_the_trade(skill)):
        book = book.with_changes({"questions": wordings[language]})
    return book.question(skill.name_mid_sentence(language), turn)


@cache
def trade_questions() -> dict[tuple[str, str, str], Wordings]:
    """By field, kind and the slug of the skill that they go under, which is blank for the rest."""
    return {
        (path.stem, kind, slug): entry
        for path in (Path(__file__).parent / "trades").glob("*.yaml")
        for entry in read_yaml(path)
        for kind in entry["kinds"]
        for slug in entry.get("under", [""])
    }


def _of_the_trade(skill: Skill) -> Wordings | None:
    places = ((skill.field, skill.kind, slug) for slug in (*_lineage(skill), ""))
    return next(filter(None, map(trade_questions().get, places)), None)


def _lineage(skill: Skill) -> Iterator[str]:
    """Its slug and those of the skills above it, the nearest first."""
    lexicon = current_lexicon()
    found = [lexicon.concepts[skill.pk]] if skill.pk in lexicon.concepts else []
    for concept in found:
        yield concept.slug
        found += (c for c in lexicon.linked(concept, LinkType.BROADER) if c not in found)
