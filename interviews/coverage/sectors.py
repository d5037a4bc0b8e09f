"""Check experience in a sector. A CV can show that it has some, but never that it has none."""

from collections.abc import Collection, Sequence

from interviews.coverage.passages import Passage
from interviews.coverage.sightings import Statement
from interviews.coverage.verdicts import ConditionCheck
from interviews.coverage.vocabulary import meanings, terms
from skillmemory.language.folding import words
from skillmemory.language.sentences import Sentence

_WORK_SECTIONS = ("", "work", "summary")


def check_sector(
    statements: Sequence[Statement], text: str, naming_it: Collection[Passage]
) -> ConditionCheck:
    if shown := _in_any(statements, _sectors(Sentence(text, "en"), "sectors")):
        return ConditionCheck(True, shown[0].quote)
    near = next((s.passage for s in _at_work(statements) if s.passage in naming_it), None)
    if near is None:
        return ConditionCheck(None)
    is_explicit = not terms("sector_words").isdisjoint(words(near.text))
    return ConditionCheck(True if is_explicit else None, near.quote)


def sector_named(subject: str) -> str:
    """Only by the whole phrase: "restaurant accounting" is no sector."""
    return meanings("sectors").get(words(subject), ("",))[0]


def working_in(statements: Sequence[Statement], subject: str) -> list[Passage]:
    return _in_any(statements, {sector}) if (sector := sector_named(subject)) else []


def _in_any(statements: Sequence[Statement], sectors: set[str]) -> list[Passage]:
    return [s.passage for s in _at_work(statements) if sectors & _sectors_worked_in(s)]


def _at_work(statements: Sequence[Statement]) -> list[Statement]:
    return [s for s in statements if s.passage.section in _WORK_SECTIONS and not s.has_disclaimer]


def _sectors_worked_in(statement: Statement) -> set[str]:
    """From a role's title and employer, or from "in a hotel"; a duty may only serve a sector."""
    passage = statement.passage
    sentence = Sentence(passage.text, statement.sentence.language)
    role = passage.role
    header = f"{role.title} | {role.employer}" if role else ""
    is_header = role and any(part and part in passage.text for part in (role.title, role.employer))
    found = _sectors(Sentence(header if is_header else "", "en"), "sectors", "workplaces")
    for name in ("sectors", "workplaces"):
        for span in sentence.find(meanings(name)):
            nearby = sentence.words[max(span.start - 4, 0) : span.start]
            is_the_place = terms("workplace_links").intersection(nearby) or (
                span.start == 0 and not role
            )
            if is_the_place and terms("client_links").isdisjoint(nearby):
                found.update(meanings(name)[sentence.phrase(span)])
    return found


def _sectors(sentence: Sentence, *lists: str) -> set[str]:
    return {
        sector
        for listed in map(meanings, lists)
        for span in sentence.find(listed)
        for sector in listed[sentence.phrase(span)]
    }
