"""Keep what a person has typed until they confirm or discard it."""

from dataclasses import replace
from typing import Any

from django.db import transaction

from accounts.locking import lock_account
from interviews.models import MAX_DRAFT_LENGTH, Draft, Question
from skillmemory.language.typed import tidy
from skillmemory.models import Answer, Revision, Stance
from skillmemory.recall import answer_on
from skillmemory.statements import Statement


def answer_to(question: Question) -> Answer | None:
    interview = question.interview
    return answer_on(interview.owner, question.skill_id, is_sample=interview.is_sample)


@transaction.atomic
def save_draft(question: Question, statement: Statement, base: int | None, **marks: Any) -> None:
    owner = question.interview.owner
    lock_account(owner)
    # A tab that was open during a Forget must not bring the words back.
    if base and not Revision.objects.filter(answer__owner=owner, pk=base).exists():
        return
    statement = replace(statement, text=tidy(statement.text)[:MAX_DRAFT_LENGTH])
    if _adds_nothing(question, statement):
        discard_draft(question)
        return
    fields = statement.fields()
    del fields["ceiling"]
    Draft.objects.update_or_create(question=question, defaults={**fields, "base_id": base, **marks})


def start_from(question: Question, suggested: Answer) -> None:
    """Put another answer's words in the box, after anything that is already there."""
    answer = answer_to(question)
    draft = Draft.objects.filter(question=question).first()
    typed = draft.text if draft else answer.latest.text if answer else ""
    borrowed = suggested.latest
    statement = Statement(
        Stance.YES,
        typed if borrowed.text in typed else f"{typed}\n\n{borrowed.text}",
        question.level,
        setting=borrowed.setting,
        role_id=borrowed.role_id,
    )
    save_draft(question, statement, answer.current_id if answer else None, started_from=suggested)


def discard_draft(question: Question) -> None:
    Draft.objects.filter(question=question).delete()


def drop_working_memory(*, answer: Answer, **signal: Any) -> None:
    """A forgotten skill is an open gap again, in every interview."""
    questions = Question.objects.filter(
        interview__owner=answer.owner, interview__is_sample=answer.is_sample, skill=answer.skill
    )
    Draft.objects.filter(question__in=questions).delete()
    questions.update(state=Question.State.OPEN, job_only_text="", is_reopened=False)


def _adds_nothing(question: Question, statement: Statement) -> bool:
    answer = answer_to(question)
    if answer is None:
        return not statement.text
    stored = Statement.of(answer.latest)
    return statement == replace(stored, text=question.job_only_text or stored.text, ceiling="")
