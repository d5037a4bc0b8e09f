"""Keep what a person has typed until they confirm or discard it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from typing import Any

from django.db import transaction

from accounts.locking import lock_account
from interviews.models import MAX_DRAFT_LENGTH, Draft, Question
from skillmemory.carrying import Carried, Carrier
from skillmemory.language.folding import words
from skillmemory.language.typed import tidy
from skillmemory.models import Answer, Revision, Stance
from skillmemory.recall import answer_on, restated, stories_of
from skillmemory.statements import Statement, stance_of

_MOST_TEXTS_ASIDE = 4
_LONGEST_SMALL_WORD = 3


class Forgotten(Exception):
    """The words come from a tab that was open during a Forget, so they must not be stored."""

    def __init__(self, statement: Statement) -> None:
        self.statement = statement


def answer_to(question: Question) -> Answer | None:
    interview = question.interview
    return answer_on(interview.owner, question.skill_id, is_sample=interview.is_sample)


def carrier_for(question: Question) -> Carrier:
    interview = question.interview
    return Carrier.near(interview.owner, question.skill_id, is_sample=interview.is_sample)


def carried_to(question: Question) -> Carried | None:
    return carrier_for(question).to(question.skill_id, question.level)


def draft_of(question: Question) -> Draft | None:
    return Draft.objects.filter(question=question).first()


def in_the_box(question: Question) -> Statement:
    draft = draft_of(question)
    return draft.statement if draft else _without_a_draft(question)


def unconfirmed_text(question: Question, draft: Draft | None) -> str:
    """The words in the box that memory does not hold, so that a save would be their end."""
    return draft.text if draft else question.job_only_text


def untouched(answer: Answer | None, stance: str | None, level: str) -> Statement:
    """What a card holds before the person types. Without a stance, it chooses none for them."""
    if answer and stance == Stance.YES:
        return Statement.of(answer.latest)
    return replace(restated(answer, stance or Stance.YES, level), stance=stance or "")


@transaction.atomic
def save_draft(question: Question, statement: Statement, base: int | None, **marks: Any) -> None:
    owner = question.interview.owner
    lock_account(owner)
    statement = replace(statement, text=as_draft(statement.text))
    if base and not Revision.objects.filter(answer__owner=owner, pk=base).exists():
        raise Forgotten(statement)
    fields = {**Draft.fields_for(statement), "base_id": base, **marks}
    # A new draft starts from the words kept for the job, so forgetting their source must find it.
    source = question.job_only_started_from_id
    first = fields if "started_from" in fields else {"started_from_id": source, **fields}
    draft, _ = Draft.objects.update_or_create(
        question=question, defaults=fields, create_defaults=first
    )
    if not draft.displaced_text and _adds_nothing(question, statement):
        draft.delete()


@transaction.atomic
def autosave(
    question: Question,
    statement: Statement,
    base: int | None,
    seen: str,
    *,
    seen_stance: str = "",
    given_up: str = "",
    carried: int | None = None,
) -> Draft | None:
    """`seen` is the text that this tab last loaded or sent. Any other is set beside its own.

    A stance that the tab has left as it saw it is no choice, so one made elsewhere stands.
    `carried` is the revision, of an answer on another skill, that pre-filled the tab's box.
    """
    lock_account(question.interview.owner)
    marks = {"started_from": _source(question, carried, statement)} if carried else {}
    draft, answer = draft_of(question), answer_to(question)
    held = unconfirmed_text(question, draft)
    unseen = set_aside(
        "" if answer and held == answer.latest.text else held,
        draft.displaced_text if draft else "",
        typed=statement.text,
        seen=seen,
        given_up=given_up,
    )
    if statement.stance == seen_stance:
        statement = replace(statement, stance=in_the_box(question).stance or seen_stance)
    save_draft(question, statement, base, displaced_text=unseen, **marks)
    return draft_of(question)


def set_aside(held: str, displaced: str, *, typed: str, seen: str, given_up: str = "") -> str:
    """What other tabs have written in a box and this one would overwrite without knowing.

    `given_up` is what an earlier clash showed to the person, who has now chosen their own text.
    """
    typed, seen = as_draft(typed), as_draft(seen)
    if displaced == tidy(given_up):
        displaced = ""
    if held != seen:  # It may be this tab's own text that another set aside.
        displaced = f"\n\n{displaced}\n\n".replace(f"\n\n{seen}\n\n", "\n\n", 1).strip()
    others = (text for text in (displaced, held) if text != seen and text not in typed)
    return reduce(joined, others, "")[: _MOST_TEXTS_ASIDE * MAX_DRAFT_LENGTH]


def as_draft(text: str) -> str:
    return tidy(text)[:MAX_DRAFT_LENGTH].rstrip()


def start_from(question: Question, suggested: Answer) -> None:
    """Put another answer's words in the box, after anything that is already there."""
    there, borrowed = in_the_box(question), suggested.latest
    statement = replace(
        there,
        text=joined(there.text, borrowed.text),
        setting=borrowed.setting,
        role_id=borrowed.role_id,
    )
    save_draft(question, statement, base_of(question), started_from=suggested)


def base_of(question: Question) -> int | None:
    """The revision that the words in the box began from."""
    if draft := draft_of(question):
        return draft.base_id
    return answer.current_id if (answer := answer_to(question)) else None


def discard_draft(question: Question, seen: str | None = None) -> None:
    """Given the text that the person saw, it leaves what other tabs have written."""
    draft = draft_of(question)
    if draft and seen is not None:
        if draft.text != as_draft(seen):
            return
        if draft.displaced_text:
            other = replace(draft.statement, text=draft.displaced_text)
            save_draft(question, other, draft.base_id, displaced_text="")
            return
    Draft.objects.filter(question=question).delete()


def drop_job_only_text(question: Question) -> None:
    question.job_only_text, question.job_only_started_from = "", None
    question.save(update_fields=["job_only_text", "job_only_started_from"])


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


def _source(question: Question, revision_id: int, statement: Statement) -> Answer:
    interview = question.interview
    own = Answer.objects.filter(owner=interview.owner, is_sample=interview.is_sample)
    if source := own.filter(revisions=revision_id).first():
        return source
    raise Forgotten(replace(statement, text=as_draft(statement.text)))


def _typed_around(text: str, borrowed: Sequence[str]) -> str:
    """Nothing, if edits have mixed it with the borrowed words."""
    own = text
    for story in borrowed:
        own = own.replace(story, "")
    is_mixed = own == text and any(is_made_from(text, story) for story in borrowed)
    return "" if is_mixed else own.strip()


def is_made_from(text: str, story: str) -> bool:
    """A third of its words are enough, since forgetting must be complete."""
    told = {word for word in words(story) if len(word) > _LONGEST_SMALL_WORD}
    return len(told.intersection(words(text))) * 3 >= len(told)


def _give_back(draft: Draft, borrowed: Sequence[str]) -> None:
    own, other = (_typed_around(text, borrowed) for text in (draft.text, draft.displaced_text))
    if own or other:
        draft.text, draft.displaced_text = (own, other) if own else (other, "")
        draft.started_from = None
        draft.save()
    else:
        draft.delete()


def _without_a_draft(question: Question) -> Statement:
    answer = answer_to(question)
    stance = stance_of(answer, question.level)
    if answer and question.is_settled:
        stance = stance or answer.latest.stance
    elif stance != Stance.YES:
        stance = None
    statement = untouched(answer, stance, question.level)
    return replace(statement, text=question.job_only_text or statement.text)


def _adds_nothing(question: Question, statement: Statement) -> bool:
    """True only of what the card would show anyway, so that no choice is ever reset."""
    if statement.stance and not statement.text:  # With no story, its place means nothing.
        statement = replace(statement, setting="", role_id=None)
    return statement.below(None) == _without_a_draft(question).below(None)
