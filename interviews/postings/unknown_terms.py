"""Tell the taxonomy which terms of a person's postings it lacks."""

from collections.abc import Collection
from typing import Any

from accounts.models import User
from interviews.postings.models import Posting, Requirement
from skillmemory.taxonomy import sightings


def report_unknown_terms(owner: User, posting_ids: Collection[int]) -> None:
    """Samples do not count, nor does a requirement in the person's own words."""
    unknown = Requirement.objects.filter(
        posting__in=posting_ids,
        posting__is_sample=False,
        matched_skill__owner=owner,
        is_added=False,
    )
    terms = unknown.values_list("posting", "text", "matched_skill__kind")
    sightings.report(owner, posting_ids, terms)


def withdraw_unknown_terms(*, instance: Posting, **signal: Any) -> None:
    sightings.withdraw([instance.pk])
