"""Keep what a person has typed until they confirm or discard it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.db import transaction

from accounts.locking import lock_account
from interviews.models import MAX_DRAFT_LENGTH, Draft, Question
from skillmemory.language.typed import tidy
from skillmemory.models import Answer, Revision, Stance
from skillmemory.recall import answer_on, restated, stories_of
from skillmemory.statements import Statement


class Forgotten(Exception):
    """The words come from a tab that was open during a Forget, so they must not be stored."""

    def __init__(self, statement: Statement) -> None:
        self.statement = statement


def answer_to(question: Question) -> Answer | None:
    interview = question.interview
    return answer_on(interview.owner, question.skill_id, is_sample=interview.is_sample)


@transaction.atomic
def save_draft(question: Question, statement: Statement, base: int | None, **marks: Any) -> None:
    owner = question.interview.owner
    lock_account(owner)
    statement = replace(statement, text=tidy(statement.text)[:MAX_DRAFT_LENGTH])
    if base and not Revision.objects.filter(answer__owner=owner, pk=base).exists():
        raise Forgotten(statement)
    if _adds_nothing(question, statement) and "displaced_text" not in marks:
        discard_draft(question)
    else:
        fields = {**Draft.fields_for(statement), "base_id": base, **marks}
        Draft.objects.update_or_create(question=question, defaults=fields)


@transaction.atomic
def autosave(question: Question, statement: Statement, base: int | None, seen: str) -> Draft | None:
    """`seen` is the text that this tab last loaded or sent. Any other draft is set beside it."""
    lock_account(question.interview.owner)
    drafts = Draft.objects.filter(question=question)
    unseen = drafts.exclude(text=tidy(seen)).first()
    if unseen and unseen.text not in statement.text:
        displaced = joined(unseen.displaced_text, unseen.text)[:MAX_DRAFT_LENGTH]
        save_draft(question, statement, base, displaced_text=displaced)
    else:
        save_draft(question, statement, base)
    return drafts.first()


def start_from(question: Question, suggested: Answer) -> None:
    """Put another answer's words in the box, after anything that is already there."""
    answer, borrowed = answer_to(question), suggested.latest
    draft = Draft.objects.filter(question=question).first()
    typed = draft.text if draft else restated(answer, Stance.YES, "").text
    text = joined(typed, borrowed.text)
    statement = Statement(Stance.YES, text, question.level, borrowed.setting, borrowed.role_id)
    save_draft(question, statement, answer.current_id if answer else None, started_from=suggested)


def discard_draft(question: Question) -> None:
    Draft.objects.filter(question=question).delete()


def joined(text: str, addition: str) -> str:
    return text if addition in text else f"{text}\n\n{addition}".strip()


def drop_working_memory(*, answer: Answer, **signal: Any) -> None:
    """A forgotten skill is an open gap again, in every interview."""
    questions = Question.objects.filter(
        interview__owner=answer.owner, interview__is_sample=answer.is_sample, skill=answer.skill
    )
    Draft.objects.filter(question__in=questions).delete()
    questions.update(state=Question.State.OPEN, job_only_text="", is_reopened=False)
    stories, sources = stories_of(answer), [answer, *answer.superseded.all()]
    for draft in Draft.objects.filter(started_from__in=sources):
        _give_back(draft, stories)
    for question in Question.objects.filter(job_only_started_from__in=sources):
        question.job_only_text = _typed_around(question.job_only_text, stories)
        question.save(update_fields=["job_only_text"])


def _typed_around(text: str, borrowed: Sequence[str]) -> str:
    """Nothing, if edits have mixed it with the borrowed words."""
    own = text
    for story in borrowed:
        own = own.replace(story, "")
    return "" if own == text else own.strip()


def _give_back(draft: Draft, borrowed: Sequence[str]) -> None:
    if own := _typed_around(draft.text, borrowed):
        draft.text, draft.displaced_text, draft.started_from = own, "", None
        draft.save()
    else:
        draft.delete()


def _adds_nothing(question: Question, statement: Statement) -> bool:
    answer = answer_to(question)
    if answer is None:
        return not statement.text
    stored = Statement.of(answer.latest).below(None)
    return statement.below(None) == replace(stored, text=question.job_only_text or stored.text)
