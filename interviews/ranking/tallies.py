"""Count in the database what `interviews.gaps` works out for a few jobs at a time."""

import json
from typing import Any, NamedTuple

from django.db import connection
from django.db.models import QuerySet

from accounts.models import User
from interviews.background import Background
from interviews.conditions.verdicts import count_conditions
from interviews.evidence import edition_of
from interviews.gaps import MUST_HAVE_KINDS, language_slug
from interviews.postings.certificates import quick_certificates
from interviews.postings.extraction.findings import WEIGHTS, Importance
from interviews.postings.models import Posting
from interviews.ranking.kinship import Kinship, kinship_to
from skillmemory.carrying import Carrier
from skillmemory.models import Stance
from skillmemory.recall import answers_by_skill
from skillmemory.taxonomy.catalogue import current_version
from skillmemory.taxonomy.kinds import Kind


class Tally(NamedTuple):
    posting_id: int
    status: str
    stage: str
    is_partial: bool
    is_sample: bool
    total: int = 0
    met: int = 0
    open: int = 0
    blockers: int = 0
    total_weight: int = 0
    met_weight: int = 0
    declined_weight: int = 0
    # Counted from verdicts on an earlier CV or taxonomy, or from none.
    is_stale: bool = False
    # The part of the weights that is of soft skills and languages, which every trade asks for.
    general_weight: int = 0
    general_met_weight: int = 0
    # Of the other skills, those that the CV seems to show.
    likely_weight: int = 0
    # Those that are required. The unmet ones are among the blockers.
    conditions: int = 0
    conditions_met: int = 0
    kinship: Kinship = Kinship.UNKNOWN


# A standing is 0 when met, 1 when open and 2 when declined. Of the options of an "A or B", the
# best stands for all; of two wordings of one skill, the first. A stale row goes before either, so
# that it is noticed. Memory comes as JSON because a look-up, unlike a join, has no bad plan.
_COUNTS = """
WITH counted AS (
    SELECT r.id, r.posting_id, r.start,
        coalesce(-1 - r."group", r.skill_id) AS need,
        (%(weights)s::jsonb ->> r.importance)::int AS weight,
        r.importance = %(required)s AND coalesce(s.slug, '') <> ALL(%(quick)s) AS may_block,
        s.kind = ANY(%(must_have_kinds)s) AS is_essential,
        s.kind = ANY(%(general_kinds)s) AS is_general,
        coalesce(s.slug = nullif(%(cv_language)s, ''), false) AS is_cv_language,
        CASE
            WHEN %(edition)s <> '' AND e.covers
                AND (r.rejected_line = '' OR r.rejected_line <> e.line) THEN 0
            ELSE coalesce((%(memory)s::jsonb -> r.skill_id::text ->> r.level)::int, 1)
        END AS standing,
        %(edition)s <> '' AND e.is_likely AS is_likely,
        %(edition)s <> '' AND e.stamp IS DISTINCT FROM
            %(edition)s || ' ' || r.skill_id || ' ' || r.level AS is_stale
    FROM postings_requirement r
    JOIN taxonomy_skill s ON s.id = r.skill_id
    LEFT JOIN interviews_evidence e ON e.requirement_id = r.id
    WHERE r.posting_id = ANY(%(postings)s::bigint[])
        AND NOT r.is_dismissed AND (r.is_added OR NOT r.is_aside) AND s.kind <> %(trait)s
), needs AS (
    SELECT DISTINCT ON (posting_id, need)
        posting_id, weight, is_must_have, is_general, standing, is_likely, is_stale
    FROM counted,
        LATERAL (
            SELECT may_block AND (standing = 2 OR is_essential AND NOT is_cv_language)
                AS is_must_have
        ) m
    ORDER BY posting_id, need, is_stale DESC,
        CASE WHEN need < 0 THEN 2 * standing + is_must_have::int END, start, id
)
SELECT posting_id,
    count(*),
    count(*) FILTER (WHERE standing = 0),
    count(*) FILTER (WHERE standing = 1),
    count(*) FILTER (WHERE standing > 0 AND is_must_have),
    sum(weight),
    coalesce(sum(weight) FILTER (WHERE standing = 0), 0),
    coalesce(sum(weight) FILTER (WHERE standing = 2), 0),
    bool_or(is_stale),
    coalesce(sum(weight) FILTER (WHERE is_general), 0),
    coalesce(sum(weight) FILTER (WHERE is_general AND standing = 0), 0),
    coalesce(sum(weight) FILTER (WHERE is_likely AND standing = 1 AND NOT is_general), 0)
FROM needs
GROUP BY posting_id
"""


def tallies(owner: User, postings: QuerySet[Posting]) -> list[Tally]:
    """One for each of these postings that is the owner's, in the same order."""
    columns = ("pk", "status", "stage", "is_partial", "is_sample", "title")
    rows = postings.filter(owner=owner).values_list(*columns)
    found: dict[int, Tally] = {}
    for is_sample in (False, True):
        if alike := {row[0]: row for row in rows if row[-2] == is_sample}:
            found |= _tallied(Background(owner, is_sample), alike)
    return [found[row[0]] for row in rows]


def _tallied(background: Background, rows: dict[int, tuple[Any, ...]]) -> dict[int, Tally]:
    counts, kinship = _counts(background, list(rows)), kinship_to(background.cv)
    conditions, found = count_conditions(background, list(rows)), {}
    for pk, (*row, title) in rows.items():
        tally = Tally(*row, *counts.get(pk, ()))
        found[pk] = tally._replace(
            blockers=tally.blockers + conditions.unmet[pk],
            is_stale=tally.is_stale or bool(conditions.stale[pk]),
            conditions=conditions.total[pk],
            conditions_met=conditions.met[pk],
            kinship=kinship(title),
        )
    return found


def _counts(background: Background, posting_ids: list[int]) -> dict[int, list[int]]:
    owner, is_sample, cv = background.owner, background.is_sample, background.cv
    parameters = {
        "postings": posting_ids,
        "edition": edition_of(cv, current_version()) if cv else "",
        "cv_language": language_slug(cv),
        "memory": json.dumps(_standings(owner, is_sample=is_sample)),
        "weights": json.dumps(WEIGHTS),
        "required": Importance.REQUIRED.value,
        "must_have_kinds": [kind.value for kind in MUST_HAVE_KINDS],
        "general_kinds": [Kind.INTERPERSONAL.value, Kind.LANGUAGE.value],
        "quick": sorted(quick_certificates()),
        "trait": Kind.TRAIT.value,
    }
    with connection.cursor() as cursor:
        cursor.execute(_COUNTS, parameters)  # type: ignore[arg-type]
        return {posting_id: counts for posting_id, *counts in cursor.fetchall()}


def _standings(owner: User, *, is_sample: bool) -> dict[int, dict[str, int]]:
    """By skill, then by each level that memory settles."""
    settled = Carrier(answers_by_skill(owner, is_sample=is_sample)).stances()
    return {
        skill_id: {level: 0 if stance == Stance.YES else 2 for level, stance in stances.items()}
        for skill_id, stances in settled.items()
    }
