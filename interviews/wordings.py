"""Let a language model reword a card, but never under someone who is typing in it."""

from typing import Any

from django.db.models import QuerySet
from django.dispatch import Signal

from accounts.models import User
from interviews.models import FollowUp, Interview, TailoredQuestion
from skillmemory.models import Answer

# Sent with `board` just before its questions reach the person.
asking = Signal()

Rewordables = QuerySet[TailoredQuestion] | QuerySet[FollowUp]


def rewordables_of(interview: Interview) -> tuple[QuerySet[TailoredQuestion], QuerySet[FollowUp]]:
    return (
        TailoredQuestion.objects.filter(question__interview=interview),
        FollowUp.objects.filter(question__interview=interview),
    )


def is_awaiting(interview: Interview) -> bool:
    return any(rows.filter(is_awaited=True).exists() for rows in rewordables_of(interview))


def keep_playbook_wording(rows: Rewordables) -> None:
    """Drop any proposal, and refuse one that is still on its way."""
    rows.update(proposal="", is_awaited=False)


def withdraw_proposals(*, owner: User, **signal: Any) -> None:
    keep_playbook_wording(TailoredQuestion.objects.filter(question__interview__owner=owner))
    keep_playbook_wording(FollowUp.objects.filter(question__interview__owner=owner))


def forget_proposals(*, answer: Answer, **signal: Any) -> None:
    """A question about one skill may quote the answer on another."""
    withdraw_proposals(owner=answer.owner)
