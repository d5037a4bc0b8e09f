"""Offer recall what has been typed but not confirmed, or kept for one job only."""

from typing import Any

from django.db.models import Prefetch, Q
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import User
from interviews.models import Draft, FollowUp, Question
from interviews.postings.models import Posting
from skillmemory.retrieval.notes import Note
from skillmemory.retrieval.recollections import Layer, Recollection


def offer_drafts(owner: User, is_sample: bool, **signal: Any) -> list[Note]:
    """Those of stories and of follow-ups alike, the newest first."""
    own = Q(question__interview__owner=owner, question__interview__is_sample=is_sample)
    companies = Prefetch("question__interview__postings", Posting.objects.only("company"))
    drafts: list[Draft | FollowUp] = []
    for rows in (Draft.objects.filter(own), FollowUp.objects.filter(own)):
        typed = rows.exclude(text="").select_related("question__skill", "question__interview")
        drafts += typed.prefetch_related(companies)
    return [_note(draft) for draft in sorted(drafts, key=lambda d: d.updated_at, reverse=True)]


def offer_job_only_words(owner: User, is_sample: bool, **signal: Any) -> list[tuple[int, str, str]]:
    asked = Question.objects.filter(interview__owner=owner, interview__is_sample=is_sample)
    reworded = asked.exclude(job_only_text="")
    return list(reworded.values_list("skill", "interview__postings__company", "job_only_text"))


def _note(draft: Draft | FollowUp) -> Note:
    question = draft.question
    recollection = Recollection(
        Layer.WORKING,
        text=draft.text,
        skill=question.skill.name,
        source=_("An unconfirmed draft in an interview"),
        reason=_("You typed this but have not confirmed it, so no CV uses it."),
        updated_at=draft.updated_at,
        url=reverse("interview", args=[question.interview_id], fragment=f"q{question.pk}"),
    )
    companies = frozenset(posting.company for posting in question.interview.postings.all())
    return Note(recollection, question.skill_id, companies)
