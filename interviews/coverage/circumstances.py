"""Check where a person lives, may work and is licensed, and what they are available for.

A CV can show that such a condition is met, but never that it is not: people move.
"""

import re
from collections.abc import Iterator, Sequence

from interviews.coverage.sightings import Statement
from interviews.coverage.verdicts import ConditionCheck
from interviews.coverage.vocabulary import phrases, terms
from interviews.cvs.reading.schema import Record
from interviews.postings.conditions.circumstances import (
    Circumstance,
    circumstance_of,
    circumstances_in,
    may_hold_one,
    unbroken,
)
from interviews.postings.conditions.places import regions_in, with_countries
from interviews.postings.extraction.findings import ConditionKind
from skillmemory.language.folding import label_key, words
from skillmemory.language.sentences import Sentence
from skillmemory.language.tongues import language_of
from skillmemory.taxonomy.kinds import Kind
from skillmemory.taxonomy.lexicon import Concept, Lexicon
from skillmemory.taxonomy.mentions import find_mentions

_CONTACT_ITEM = re.compile(r"(?:^|[|·•,(]) *([^\W\d][^|·•,()@:\d]*?) *(?=$|[|·•,()])")


def home_of(resume: Record, text: str) -> list[str]:
    """A town with no label or country is known only by standing beside the email address."""
    basics = resume.get("basics", {})
    location, email = basics.get("location", {}), basics.get("email")
    contact = next((line for line in text.splitlines() if email and email in line), "")
    parts = [part for name in ("city", "region", "address") if (part := location.get(name))]
    return parts or _CONTACT_ITEM.findall(contact)


def check_circumstance(
    statements: Sequence[Statement], home: Sequence[str], kind: str, text: str, lexicon: Lexicon
) -> ConditionCheck:
    wanted = circumstance_of(kind, text)
    if kind == ConditionKind.LICENCE:
        return _check_licence(statements, wanted, licences_named(text, lexicon), lexicon)
    if kind == ConditionKind.RESIDENCE and home:
        line = next((s.passage.quote for s in statements if home[0] in s.passage.text), "")
        towns = {label_key(part) for each in home for part in re.split(r"[,()]", each)}
        is_there = (towns | _places_in(", ".join(home))).intersection(wanted.places)
        if is_there or not wanted.topic:
            return ConditionCheck(True if is_there else None, line)
    # Nights worked in a past job do not say that the person would work them again.
    is_a_wish = kind in (ConditionKind.SHIFTS, ConditionKind.TRAVEL)
    for passage in (s.passage for s in statements if not s.passage.role):
        if not may_hold_one(passage.text) or (
            is_a_wish and terms("willing").isdisjoint(passage.sentence.words)
        ):
            continue
        sentence = Sentence(unbroken(passage.text), passage.sentence.language)
        is_met = any(_meets(each, wanted) for each in circumstances_in(sentence, is_listed=True))
        if is_met and not any(passage.sentence.find(phrases("unfinished"))):
            return ConditionCheck(True, passage.quote)
    return ConditionCheck(None)


def licences_named(text: str, lexicon: Lexicon) -> list[Concept]:
    """The place may stand in the middle of the name, as in "valid Texas RN license"."""
    named = (mention.concept for mention in find_mentions(text, language_of(text), lexicon))
    return [concept for concept in named if concept.kind == Kind.LICENCE]


def _meets(said: Circumstance, wanted: Circumstance) -> bool:
    if wanted.kind == ConditionKind.RESIDENCE and said.topic and not said.places:
        is_enough = said.topic == wanted.topic
    elif wanted.kind in (ConditionKind.PERMIT, ConditionKind.RESIDENCE):
        is_enough = wanted.topic in ("", said.topic) and not set(said.places).isdisjoint(
            wanted.places
        )
    else:
        is_enough = said.topic == wanted.topic and (said.percent or 100) >= (wanted.percent or 0)
    return said.kind == wanted.kind and is_enough


def _check_licence(
    statements: Sequence[Statement], wanted: Circumstance, named: list[Concept], lexicon: Lexicon
) -> ConditionCheck:
    """Of a licence that the taxonomy does not know, the CV cannot say that it is the same one."""
    lines = list(_holding(statements, named, lexicon))
    for statement in lines:
        if _places_in(statement.passage.text).intersection(wanted.places):
            return ConditionCheck(True, statement.passage.quote)
    elsewhere = (s.passage.quote for s in lines if _places_in(s.passage.text))
    return ConditionCheck(None, next(elsewhere, ""))


def _holding(
    statements: Sequence[Statement], named: list[Concept], lexicon: Lexicon
) -> Iterator[Statement]:
    """The address beside "Pat Example, RN" or a job's title is not where the licence is from."""
    for statement in statements:
        passage = statement.passage
        held = {seen.concept for seen in statement.sightings if seen.is_claimed}
        held.update(*[lexicon.implied_by(concept) for concept in held])
        is_a_credential = passage.section == "certificates" or not terms("issuers").isdisjoint(
            statement.sentence.words
        )
        if is_a_credential and any(each in held or _spells(statement, each) for each in named):
            yield statement


def _spells(statement: Statement, licence: Concept) -> bool:
    """Among certificates, "Registered Nurse" is the licence without the word."""
    names = (set(words(name.text)) - terms("issuers") for name in licence.names)
    return not statement.has_disclaimer and any(
        n and n <= set(statement.sentence.words) for n in names
    )


def _places_in(text: str) -> set[str]:
    return with_countries(set(regions_in(Sentence(text, "en")).values()))
