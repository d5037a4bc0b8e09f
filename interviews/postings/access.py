from collections.abc import Collection

from django.http import Http404
from django.shortcuts import get_object_or_404

from accounts.models import User
from interviews.postings.models import Condition, Posting, Requirement


def own_posting(owner: User, posting_id: int) -> Posting:
    return get_object_or_404(owner.postings, pk=posting_id)


def own_postings(owner: User, posting_ids: Collection[int]) -> list[Posting]:
    postings = list(owner.postings.filter(pk__in=posting_ids))
    if len(postings) < len(set(posting_ids)):
        raise Http404
    return postings


def own_requirement(owner: User, requirement_id: int) -> Requirement:
    return get_object_or_404(Requirement, posting__owner=owner, pk=requirement_id)


def own_condition(owner: User, condition_id: int) -> Condition:
    return get_object_or_404(Condition, posting__owner=owner, pk=condition_id)
