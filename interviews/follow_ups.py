"""Offer one follow-up after a thin story, and keep its reply as a draft until it is saved."""

from dataclasses import replace

from django.db import transaction

from accounts.locking import lock_account
from interviews.cards import Card
from interviews.drafts import (
    Forgotten,
    as_draft,
    base_of,
    in_the_box,
    save_draft,
    set_aside,
)
from interviews.models import FollowUp, Question
from interviews.thinness import lacks
from skillmemory.language.folding import mentions
from skillmemory.language.vocabulary import LANGUAGES
from skillmemory.models import Answer, Stance
from skillmemory.playbooks import deserves_a_story, playbook
from skillmemory.roles import roles_of
from skillmemory.statements import Statement


def pending_follow_up(card: Card) -> FollowUp | None:
    """One about the story as it stands, or else one that holds typed text."""
    follow_up: FollowUp | None = getattr(card.question, "follow_up", None)
    if follow_up is None:
        return None
    is_current = follow_up.is_open and follow_up.revision_id == card.base
    return follow_up if is_current or follow_up.typed else None


def offer(question: Question, answer: Answer) -> None:
    """Call it under the lock, after a save. An answer gets one follow-up in its life."""
    if question.state != Question.State.ANSWERED or not deserves_a_story(question.skill):
        return
    missing = _lacks(question, answer)
    earlier = FollowUp.objects.filter(question=question)
    if follow_up := earlier.first():
        if follow_up.lack in missing and follow_up.revision_id != answer.current_id:
            earlier.update(revision=answer.latest, proposal="", is_awaited=False)
    elif missing and not FollowUp.objects.filter(revision__answer=answer).exists():
        FollowUp.objects.create(
            question=question,
            revision=answer.latest,
            lack=missing[0],
            texts=_texts(question, missing[0]),
        )


@transaction.atomic
def keep_reply(
    question: Question, reply: str, seen: str | None = None, given_up: str = ""
) -> FollowUp:
    """`seen` is the text that this tab last loaded or sent. Any other is set beside the reply."""
    lock_account(question.interview.owner)
    follow_up = FollowUp.objects.filter(question=question).first()
    if follow_up is None:
        raise Forgotten(Statement("", as_draft(reply)))
    follow_up.displaced_text = set_aside(
        follow_up.text,
        follow_up.displaced_text,
        typed=reply,
        seen=follow_up.text if seen is None else seen,
        given_up=given_up,
    )
    follow_up.text = as_draft(reply)
    follow_up.save()
    return follow_up


@transaction.atomic
def skip(question: Question) -> None:
    """Anything already typed moves to the story's own draft, where it can be discarded."""
    lock_account(question.interview.owner)
    follow_up = FollowUp.objects.filter(question=question).first()
    if follow_up and follow_up.typed:
        save_draft(question, continued(in_the_box(question), follow_up.typed), base_of(question))
    close(question)


def close(question: Question) -> None:
    FollowUp.objects.filter(question=question).update(
        is_open=False, is_awaited=False, text="", displaced_text=""
    )


def continued(story: Statement, reply: str) -> Statement:
    """With the reply as its next sentence, unless it already ends so."""
    if story.text.endswith(reply):
        return story
    stop = "." if story.text[-1:].isalnum() else ""
    return replace(story, text=f"{story.text}{stop} {reply}".strip())


def _lacks(question: Question, answer: Answer) -> list[str]:
    told, skill = answer.latest, question.skill
    if told.stance != Stance.YES or not told.text:
        return []
    roles = roles_of(question.interview.owner, is_sample=answer.is_sample)
    missing = lacks(
        told.text,
        skill_names=[question.wording, *map(skill.name_in, LANGUAGES)],
        has_place=bool(told.setting) or any(mentions(told.text, r.employer_name) for r in roles),
    )
    return [lack for lack in missing if all(_texts(question, lack).values())]


def _texts(question: Question, lack: str) -> dict[str, str]:
    skill = question.skill
    return {
        language: playbook(skill.kind, language).follow_up(lack, skill.name_mid_sentence(language))
        for language in LANGUAGES
    }
