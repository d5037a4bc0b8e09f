"""Tell the taxonomy which terms of a person's postings it lacks."""

from collections.abc import Collection
from typing import Any

from accounts.models import User
from interviews.postings.models import Posting, Requirement
from skillmemory.taxonomy import sightings


def report_unknown_terms(owner: User, posting_ids: Collection[int]) -> None:
    """Samples do not count, nor does a requirement in the person's own words."""
    real = Posting.objects.filter(pk__in=posting_ids, is_sample=False).values_list("pk", flat=True)
    rows = Requirement.objects.filter(posting__in=list(real), is_added=False)
    # Filtered here: in the middle of a batch, Postgres would go through all the person's skills.
    named = rows.values_list("matched_skill__owner", "posting", "text", "matched_skill__kind")
    terms = [(posting, text, kind) for whose, posting, text, kind in named if whose == owner.pk]
    sightings.report(owner, posting_ids, terms)


def withdraw_unknown_terms(*, instance: Posting, **signal: Any) -> None:
    sightings.withdraw([instance.pk])
