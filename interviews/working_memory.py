"""What an open interview keeps between visits: its place, and the turns just taken."""

from typing import Any

from django.utils import timezone

from accounts.models import User
from interviews.models import Interview, Question, Turn
from skillmemory.models import Answer


def note_visit(interview: Interview, *, place: str | None = None, anchor: str = "") -> None:
    """Turning to another page leaves the last card behind."""
    if place is not None and place != interview.place:
        interview.place, interview.anchor = place, ""
    interview.anchor = anchor or interview.anchor
    Interview.objects.filter(pk=interview.pk).update(
        place=interview.place, anchor=interview.anchor, visited_at=timezone.now()
    )


def interview_to_continue(owner: User) -> Interview | None:
    """The one last visited, if it is still open: an older one has been left on purpose."""
    last = owner.interviews.exclude(visited_at=None).order_by("-visited_at").first()
    return last if last and last.status == Interview.Status.READY else None


def note_turn(question: Question, answer: Answer) -> None:
    Turn.objects.bulk_create(
        [Turn(question=question, revision=answer.latest)],
        update_conflicts=True,
        update_fields=["revision", "taken_at"],
        unique_fields=["question"],
    )


def drop_turns(*, owner: User, interview_ids: list[int], **signal: Any) -> None:
    """Memory has what they held. Drafts and follow-ups are unconfirmed, so they stay."""
    turns = Turn.objects.filter(question__interview__owner=owner)
    turns.filter(question__interview__in=interview_ids).delete()
