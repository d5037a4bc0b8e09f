"""Compare requirements with the current CV, and keep each verdict until either changes."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from django.db import IntegrityError, transaction

from interviews.coverage import Profile
from interviews.coverage.passages import Passage
from interviews.cv_lines import LineRulings, best_guesses, lines_of
from interviews.cvs.models import CV
from interviews.models import Evidence
from interviews.postings.models import Requirement
from skillmemory.taxonomy.caching import per_lexicon
from skillmemory.taxonomy.catalogue import current_lexicon
from skillmemory.taxonomy.lexicon import Lexicon

# More than the people who are at work at once, or each page would read its CV again.
PROFILES_KEPT = 64


def evidence_for(requirements: Sequence[Requirement], cv: CV | None) -> dict[int, Evidence]:
    """By requirement id."""
    if cv is None:
        return {}
    lexicon = current_lexicon()
    edition = edition_of(cv, lexicon.version)
    # `interviews.ranking.tallies` builds the same stamp in SQL.
    stamps = {row.pk: f"{edition} {row.skill_id} {row.level}" for row in requirements}
    stored = Evidence.objects.in_bulk(stamps)
    rulings = LineRulings(cv, lexicon)
    known, new = {}, []
    for row in requirements:
        evidence, proof = stored.get(row.pk), rulings.proof(row)
        if not (evidence and evidence.stamp == stamps[row.pk] and _follows(evidence, proof)):
            evidence = _judge(row, cv, lexicon, proof)
            evidence.stamp = stamps[row.pk]
            new.append(evidence)
        known[row.pk] = evidence
    if new:
        _keep(sorted(new, key=lambda evidence: evidence.requirement_id))
    for row in requirements:
        evidence = known[row.pk]
        if evidence.covers or not evidence.line:
            continue
        shows = rulings.shows(row.skill_id, evidence.line)
        if shows is False or evidence.line == row.rejected_line:
            evidence.is_likely, evidence.line, evidence.employer = False, "", ""
        elif shows:  # At a lower level. To untick it would take that back.
            evidence.is_likely = False
    return known


def lines_to_offer(wanted: Requirement, cv: CV | None) -> tuple[list[str], list[str]]:
    """The lines that may show it, the best first, and then the others in the CV's order."""
    if cv is None:
        return [], []
    lexicon = current_lexicon()
    guess = profile_of(cv, lexicon).guess(wanted.text, lexicon.concepts.get(wanted.skill_id))
    nearest = [guess.passage.quote] if guess.passage else []
    guesses = best_guesses(cv, wanted, [*nearest, evidence_for([wanted], cv)[wanted.pk].line])
    rulings = LineRulings(cv, lexicon)
    guesses = [line for line in guesses if rulings.shows(wanted.skill_id, line) is not False]
    return guesses, [line for line in lines_of(cv) if line not in guesses]


def edition_of(cv: CV, taxonomy_version: int) -> str:
    """The part of a stamp that all of a person's verdicts share."""
    return f"{cv.pk} {cv.updated_at.timestamp()} {taxonomy_version}"


def profile_of(cv: CV, lexicon: Lexicon) -> Profile:
    return _profile(lexicon, cv, cv.updated_at)


@per_lexicon(PROFILES_KEPT)
def _profile(lexicon: Lexicon, cv: CV, edition: datetime) -> Profile:
    return Profile(cv.text, cv.resume, lexicon)


def _follows(evidence: Evidence, proof: Passage | None) -> bool:
    """A page that was being drawn while the person pointed may have stored the old verdict."""
    return (evidence.line if evidence.is_pointed_at else None) == (proof and proof.quote)


def _judge(row: Requirement, cv: CV, lexicon: Lexicon, proof: Passage | None) -> Evidence:
    evidence = Evidence(requirement=row, cv=cv, is_pointed_at=proof is not None)
    if proof:
        evidence.covers, evidence.line, evidence.employer = True, proof.quote, proof.employer
        return evidence
    concept = lexicon.concepts.get(row.skill_id)
    found = profile_of(cv, lexicon).evidence_for(row.text, concept, row.level)
    evidence.covers, evidence.is_likely = found.covers, found.is_likely
    evidence.line, evidence.employer = found.line, found.employer
    return evidence


def _keep(verdicts: list[Evidence]) -> None:
    # The posting or the CV may have been deleted meanwhile; then there is nothing to keep.
    with suppress(IntegrityError), transaction.atomic():
        Evidence.objects.bulk_create(
            verdicts,
            update_conflicts=True,
            unique_fields=["requirement"],
            update_fields=[
                "cv",
                "covers",
                "is_likely",
                "is_pointed_at",
                "line",
                "employer",
                "stamp",
            ],
        )
