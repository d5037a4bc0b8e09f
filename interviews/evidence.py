"""Compare requirements with the current CV, and keep each verdict until either changes."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from django.db import IntegrityError, transaction

from interviews.coverage import Profile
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
    known = {pk: evidence for pk, evidence in stored.items() if evidence.stamp == stamps[pk]}
    if stale := [row for row in requirements if row.pk not in known]:
        profile = profile_of(cv, lexicon)
        for row in stale:
            found = profile.evidence_for(row.text, lexicon.concepts.get(row.skill_id), row.level)
            known[row.pk] = Evidence(
                requirement=row,
                cv=cv,
                covers=found.covers,
                is_likely=found.is_likely,
                line=found.line,
                employer=found.employer,
                stamp=stamps[row.pk],
            )
        _keep([known[pk] for pk in sorted(row.pk for row in stale)])
    return known


def edition_of(cv: CV, taxonomy_version: int) -> str:
    """The part of a stamp that all of a person's verdicts share."""
    return f"{cv.pk} {cv.updated_at.timestamp()} {taxonomy_version}"


def profile_of(cv: CV, lexicon: Lexicon) -> Profile:
    return _profile(lexicon, cv, cv.updated_at)


@per_lexicon(PROFILES_KEPT)
def _profile(lexicon: Lexicon, cv: CV, edition: datetime) -> Profile:
    return Profile(cv.text, cv.resume, lexicon)


def _keep(verdicts: list[Evidence]) -> None:
    # The posting or the CV may have been deleted meanwhile; then there is nothing to keep.
    with suppress(IntegrityError), transaction.atomic():
        Evidence.objects.bulk_create(
            verdicts,
            update_conflicts=True,
            unique_fields=["requirement"],
            update_fields=["cv", "covers", "is_likely", "line", "employer", "stamp"],
        )
