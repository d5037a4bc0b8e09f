"""Offer recall what has been typed but not confirmed."""

from typing import Any

from django.db.models import Prefetch
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import User
from interviews.models import Draft
from interviews.postings.models import Posting
from skillmemory.retrieval.notes import Note
from skillmemory.retrieval.recollections import Layer, Recollection


def offer_drafts(owner: User, is_sample: bool, **signal: Any) -> list[Note]:
    drafts = (
        Draft.objects.filter(question__interview__owner=owner)
        .filter(question__interview__is_sample=is_sample)
        .exclude(text="")
        .select_related("question__skill", "question__interview")
        .prefetch_related(
            Prefetch("question__interview__postings", Posting.objects.only("company"))
        )
    )
    return [_note(draft) for draft in drafts.order_by("-updated_at")]


def _note(draft: Draft) -> Note:
    question = draft.question
    recollection = Recollection(
        Layer.WORKING,
        text=draft.text,
        skill=question.skill.name,
        source=_("An unconfirmed draft in an interview"),
        reason=_("You typed this but have not confirmed it, so no CV uses it."),
        updated_at=draft.updated_at,
        url=reverse("interview", args=[question.interview_id]),
    )
    companies = frozenset(posting.company for posting in question.interview.postings.all())
    return Note(recollection, question.skill_id, companies)
