"""What a person can do with a question. Only these functions turn an interview into memory."""

from collections.abc import Sequence
from dataclasses import replace

from django.db import transaction

from accounts.locking import lock_account
from interviews.drafts import answer_to, discard_draft, save_draft
from interviews.gaps import Standing, Status
from interviews.models import Draft, Question
from skillmemory.answers import Base, StaleAnswer, remember, reuse
from skillmemory.models import Answer, Stance
from skillmemory.statements import Statement


@transaction.atomic
def answer_question(
    question: Question, statement: Statement, base: int | Base | None = Base.ANY
) -> Answer:
    answer = _remember(question, statement, base)
    discard_draft(question)
    return answer


def answer_or_keep(question: Question, statement: Statement, base: int | None) -> bool:
    """Return whether it was saved. After a conflict the text waits as a draft, with a notice."""
    try:
        answer_question(question, statement, base)
    except StaleAnswer as stale:
        current = stale.answer.current_id if stale.answer else None
        save_draft(question, statement, current, met_conflict=True)
        return False
    return True


@transaction.atomic
def tick(question: Question, stance: str, base: int | None) -> None:
    """Give a stance, and leave any story or draft as it is."""
    lock_account(question.interview.owner)
    answer = _remember(question, statement_for(question, stance), base)
    Draft.objects.filter(question=question, base=base).update(base=answer.current, stance=stance)


def statement_for(question: Question, stance: str, text: str | None = None) -> Statement:
    """A stance at the level that was asked, with whatever else memory already holds."""
    answer = answer_to(question)
    earlier = Statement.of(answer.latest) if answer else Statement(stance)
    is_confirmation = answer is not None and earlier.stance_at(question.level) == stance
    level = earlier.level if is_confirmation and earlier.stance == stance else question.level
    return replace(earlier, stance=stance, level=level, text=earlier.text if text is None else text)


@transaction.atomic
def decline_alternatives(question: Question, alternatives: Sequence[Standing]) -> None:
    """A "not yet" to "A or B" is said of both."""
    interview = question.interview
    for option in alternatives:
        if option.status == Status.GAP:
            wanted = option.requirement
            statement, occasion = Statement(Stance.NO, level=wanted.level), interview.occasion()
            remember(interview.owner, wanted.skill_id, wanted.text, statement, occasion)


@transaction.atomic
def answer_for_this_job(question: Question, text: str) -> None:
    """Use other words for these jobs, and leave memory's as they are."""
    lock_account(question.interview.owner)
    answer = answer_to(question)
    if answer is None:
        raise StaleAnswer(None)
    text = Statement(Stance.YES, text).checked().text
    reuse(answer, question.interview.occasion(question.skill_id))
    question.job_only_text = "" if text == answer.latest.text else text
    question.state = Question.State.CONFIRMED
    question.save(update_fields=["job_only_text", "state"])
    discard_draft(question)


def confirm(question: Question, base: int) -> bool:
    """Confirm what the box holds: the draft if there is one, else the remembered answer."""
    draft = Draft.objects.filter(question=question).first()
    if draft:
        return not draft.met_conflict and answer_or_keep(question, draft.statement, draft.base_id)
    answer = answer_to(question)
    if answer is None or answer.current_id != base:
        return False
    return answer_or_keep(question, Statement.of(answer.latest), base)


@transaction.atomic
def share_story(source: Question, targets: Sequence[Question]) -> None:
    """Let the story told for one gap answer others."""
    lock_account(source.interview.owner)
    if told := answer_to(source):
        for target in targets:
            level = statement_for(target, Stance.YES).level
            _remember(target, replace(Statement.of(told.latest), level=level), Base.ANY)


def skip(question: Question) -> None:
    """Leave the story untold. A stance already ticked stays."""
    Question.objects.filter(pk=question.pk).update(story=Question.Story.SKIPPED)


def open_story(question: Question) -> None:
    Question.objects.filter(pk=question.pk).update(story=Question.Story.OPENED)


def reopen(question: Question) -> None:
    Question.objects.filter(pk=question.pk).update(is_reopened=True)


def _remember(question: Question, statement: Statement, base: int | Base | None) -> Answer:
    interview = question.interview
    lock_account(interview.owner)
    question.refresh_from_db(fields=["state"])
    earlier = answer_to(question)
    answer = remember(
        interview.owner,
        question.skill_id,
        question.wording,
        statement,
        interview.occasion(question.skill_id),
        base,
    )
    if not question.is_settled:
        stance = Statement.of(earlier.latest).stance_at(question.level) if earlier else None
        was_remembered = stance == Stance.YES
        question.state = Question.State.CONFIRMED if was_remembered else Question.State.ANSWERED
    question.job_only_text = ""
    question.save(update_fields=["state", "job_only_text"])
    return answer
