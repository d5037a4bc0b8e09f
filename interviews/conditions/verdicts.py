"""Keep what the CV says of each required condition, so that thousands of jobs rank at once."""

from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from django.db import IntegrityError, transaction
from django.db.models import CharField, F, QuerySet, Value
from django.db.models.fields.json import KeyTextTransform
from django.db.models.functions import MD5, Concat
from django.utils import timezone

from interviews.background import Background
from interviews.conditions import check_by_cv
from interviews.conditions.replies import Replies
from interviews.conditions.subjects import subject_for
from interviews.evidence import edition_of
from interviews.models import ConditionVerdict
from interviews.postings.extraction.findings import Importance
from interviews.postings.models import Condition
from skillmemory.taxonomy.catalogue import current_lexicon


class Counts(NamedTuple):
    """By posting id, of required conditions."""

    total: Counter[int]
    met: Counter[int]
    unmet: Counter[int]
    stale: Counter[int]


def weigh_conditions(background: Background, posting_ids: Collection[int]) -> None:
    lexicon = current_lexicon()
    stale = _required(background, posting_ids).exclude(verdict__stamp=F("stamp"))
    verdicts = [
        ConditionVerdict(
            condition=row,
            subject=subject_for(row, lexicon),
            is_met=check_by_cv(background, row).met,
            stamp=row.stamp,  # type: ignore[attr-defined]
        )
        for row in stale.select_related("posting").order_by("pk")
    ]
    # The posting may have been deleted or read again meanwhile; then there is nothing to keep.
    with suppress(IntegrityError), transaction.atomic():
        ConditionVerdict.objects.bulk_create(
            verdicts,
            update_conflicts=True,
            unique_fields=["condition"],
            update_fields=["subject", "is_met", "stamp"],
        )


def count_conditions(background: Background, posting_ids: Collection[int]) -> Counts:
    counts, replies = Counts(Counter(), Counter(), Counter(), Counter()), Replies(background)
    columns = (
        "posting",
        "minimum",
        "stamp",
        "verdict__stamp",
        "verdict__subject",
        "verdict__is_met",
    )
    rows = _required(background, posting_ids).order_by().values_list(*columns)
    for posting_id, minimum, stamp, its_stamp, subject, by_cv in rows:
        reply = replies.on(subject, minimum or 0, by_cv) if subject else None
        is_met = by_cv if reply is None else reply
        counts.total[posting_id] += 1
        counts.met[posting_id] += is_met is True
        counts.unmet[posting_id] += is_met is False
        counts.stale[posting_id] += stamp != its_stamp
    return counts


def _required(background: Background, posting_ids: Collection[int]) -> QuerySet[Condition]:
    """Each with the `stamp` that its verdict should have. Years grow by the month."""
    version = current_lexicon().version
    edition = edition_of(background.cv, version) if background.cv else version
    shared = Value(f"{edition} {timezone.localdate():%Y-%m}")
    parts = Concat(
        shared,
        "posting__title",
        KeyTextTransform("location", "posting__facts"),
        output_field=CharField(),
    )
    return Condition.objects.filter(
        posting__in=posting_ids,
        posting__owner=background.owner,
        posting__is_sample=background.is_sample,
        importance=Importance.REQUIRED,
        is_dismissed=False,
    ).annotate(stamp=MD5(parts))
