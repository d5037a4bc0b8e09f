"""What a person can do with a question. Only these functions turn an interview into memory."""

from collections.abc import Sequence
from dataclasses import replace

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.locking import lock_account
from accounts.refusals import Refusal
from interviews import follow_ups
from interviews.cards import Card
from interviews.drafts import (
    answer_to,
    base_of,
    carried_to,
    discard_draft,
    draft_of,
    drop_job_only_text,
    in_the_box,
    is_made_from,
    save_draft,
)
from interviews.models import Draft, FollowUp, Question
from interviews.planning import aim, question_on
from interviews.postings.models import Requirement
from interviews.working_memory import note_turn
from skillmemory.answers import Base, StaleAnswer, remember, reuse
from skillmemory.carrying import Carried
from skillmemory.language.typed import tidy
from skillmemory.models import Answer, Revision, Stance
from skillmemory.recall import restated
from skillmemory.statements import Statement, stance_of


class TwoTexts(Refusal):
    def __init__(self) -> None:
        super().__init__(_("Not saved yet: there are two texts here. Choose what to keep."))


@transaction.atomic
def answer_question(
    question: Question, statement: Statement, base: int | Base | None = Base.ANY
) -> Answer:
    """Whatever else waits in the question's box stays there, unless the answer now holds it."""
    lock_account(question.interview.owner)
    source, draft = _borrowed_from(question), draft_of(question)
    if not source and (carried := _retold(question, statement.text)):
        source = carried.source.pk
    answer = _remember(question, statement, base)
    said = tidy(statement.text)
    if draft and draft.text in said and draft.displaced_text in said:
        discard_draft(question)
    if for_the_job := question.job_only_text:
        drop_job_only_text(question)
        if not draft and for_the_job not in said:
            waiting = replace(in_the_box(question), text=for_the_job)
            save_draft(question, waiting, answer.current_id, started_from_id=source)
    if source and Revision.objects.filter(answer=source).exclude(text="").exists():
        Answer.objects.filter(pk=answer.pk).update(started_from=source)
    follow_ups.offer(question, answer)
    return answer


@transaction.atomic
def answer_follow_up(question: Question, reply: str) -> Answer:
    """Add the reply to the story as it stands now, and to any edit of it that is under way."""
    lock_account(question.interview.owner)
    answer, reply = answer_to(question), tidy(reply)
    if not reply:
        raise Refusal(_("Write a few words, or skip this question."))
    if answer is None or not FollowUp.objects.filter(question=question).exists():
        raise Refusal(_("This question has no follow-up."))
    if answer.latest.stance != Stance.YES:
        raise Refusal(_("Your answer is no longer a yes, so there is no story to add this to."))
    base = answer.current_id
    answer = _remember(question, follow_ups.continued(Statement.of(answer.latest), reply), base)
    if draft := Draft.objects.filter(question=question, base=base).first():
        save_draft(question, follow_ups.continued(draft.statement, reply), answer.current_id)
    # The API can reply while other words wait in the page's box.
    FollowUp.objects.filter(question=question, text=reply).update(text="")
    follow_ups.skip(question)
    return answer


def answer_or_keep(
    question: Question, statement: Statement, base: int | None, *, only_here: bool = False
) -> bool:
    """Save what is in the box. After a conflict it waits as a draft, and False is returned."""
    if (draft := draft_of(question)) and draft.displaced_text:
        raise TwoTexts
    try:
        if only_here:
            answer_for_this_job(question, statement, base)
        else:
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
    draft = Draft.objects.filter(question=question)
    draft.filter(text="", displaced_text="").delete()
    draft.filter(base=base).update(base=answer.current)
    draft.update(stance=stance)


@transaction.atomic
def tick_lower(
    question: Question, reached: Requirement, missed: Requirement, base: int | None
) -> None:
    """A no to one job's level and a yes to another's, so that the skill is asked only once."""
    lock_account(question.interview.owner)
    aim(question, missed)
    tick(question, Stance.NO, base)
    aim(question, reached)
    answer = answer_to(question)
    tick(question, Stance.YES, answer.current_id if answer else None)


def confirm_likely(cards: Sequence[Card]) -> None:
    """A bare yes to each, and to what it stands for."""
    for card in cards:
        tick(card.question, Stance.YES, None)
        confirm_joined(card, [other.skill.pk for other in card.enquiry.joined])


def confirm_joined(card: Card, seen_skill_ids: Sequence[int]) -> None:
    """A bare yes to the other skills that a confirmed card was seen to stand for."""
    for other in card.enquiry.joined:
        if other.skill.pk in seen_skill_ids:
            tick(question_on(card.question.interview, other.lead.requirement), Stance.YES, None)


def statement_for(question: Question, stance: str) -> Statement:
    """A stance at the level that was asked, unless memory already says it of that level."""
    answer = answer_to(question)
    if answer and answer.latest.stance == stance_of(answer, question.level) == stance:
        return Statement.of(answer.latest)
    return restated(answer, stance, question.level)


def placed(question: Question, statement: Statement) -> Statement:
    """A story that was carried here happened where its source says."""
    if carried := _retold(question, statement.text):
        told = carried.source.latest
        return replace(statement, setting=told.setting, role_id=told.role_id)
    return statement


@transaction.atomic
def answer_for_this_job(
    question: Question, statement: Statement, base: int | Base | None = Base.ANY
) -> None:
    """Use other words for these jobs, and leave memory's as they are."""
    lock_account(question.interview.owner)
    answer = answer_to(question)
    if answer is None or base not in (Base.ANY, answer.current_id):
        raise StaleAnswer(answer)
    if {statement.stance, answer.latest.stance} != {Stance.YES}:
        raise Refusal(_("Only a story can be kept for one job. To change your answer, update it."))
    text = statement.checked().text
    reuse(answer, question.interview.occasion(question.skill_id))
    question.job_only_text = "" if text == answer.latest.text else text
    question.state = Question.State.CONFIRMED
    question.job_only_started_from_id = _borrowed_from(question)
    question.save(update_fields=["job_only_text", "job_only_started_from", "state"])
    discard_draft(question)


def confirm(question: Question, base: int, seen: str, stance: str = Stance.YES) -> bool:
    """Confirm the draft or else the remembered answer, if it is what the person saw."""
    answer, draft = answer_to(question), draft_of(question)
    if answer is None or answer.current_id != base or (draft and draft.met_conflict):
        return False
    told = replace(Statement.of(answer.latest), text=question.job_only_text or answer.latest.text)
    statement = draft.statement if draft else told
    if (statement.text, statement.stance) != (tidy(seen), stance):
        return False
    only_here = bool(question.job_only_text) and not draft
    return answer_or_keep(question, statement, base_of(question), only_here=only_here)


def confirm_carried(
    question: Question, carried: Carried, base: int, seen: str, stance: str = Stance.YES
) -> bool:
    """As `confirm`, with the source's revision for `base`. The source stays as it is."""
    draft = draft_of(question)
    statement = draft.statement if draft else carried.proposal(question.level)
    if (carried.source.current_id, statement.text, statement.stance) != (base, tidy(seen), stance):
        return False
    if not draft:
        save_draft(question, statement, None, started_from=carried.source)
    return answer_or_keep(question, statement, None)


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


def _retold(question: Question, text: str) -> Carried | None:
    """The carried pre-fill that these words were made from."""
    carried = carried_to(question) if text else None
    return carried if carried and carried.story and is_made_from(text, carried.story) else None


def _borrowed_from(question: Question) -> int | None:
    """The answer whose words are in the box, so that forgetting it finds them."""
    sources = Question.objects.values_list("draft__started_from", "job_only_started_from")
    return next(filter(None, sources.filter(pk=question.pk).first() or ()), None)


def _remember(question: Question, statement: Statement, base: int | Base | None) -> Answer:
    interview = question.interview
    lock_account(interview.owner)
    question.refresh_from_db(fields=["state"])
    earlier = answer_to(question)
    carried = None if earlier else carried_to(question)
    answer = remember(
        interview.owner,
        question.skill_id,
        question.wording,
        statement,
        interview.occasion(question.skill_id),
        base,
        sets_level=statement.level != question.level,
    )
    if not question.is_settled:
        recalled = carried.stance if carried else stance_of(earlier, question.level)
        was_remembered = recalled == Stance.YES
        question.state = Question.State.CONFIRMED if was_remembered else Question.State.ANSWERED
    question.save(update_fields=["state"])
    note_turn(question, answer)
    return answer
