"""A person's "Same skill", "Not the same skill" and "That doesn't answer this", on a question."""

from dataclasses import replace

from django.db import transaction

from accounts.locking import lock_account
from interviews.drafts import (
    answer_to,
    base_of,
    carrier_for,
    discard_draft,
    draft_of,
    drop_job_only_text,
    in_the_box,
    joined,
    save_draft,
)
from interviews.enquiries import Enquiry
from interviews.models import Draft, Question
from interviews.planning import aim
from interviews.postings.models import Requirement
from interviews.postings.requirements import apply_corrections
from skillmemory.models import Answer, Stance
from skillmemory.taxonomy.corrections import mark_different, mark_same


@transaction.atomic
def rule_same(question: Question, topic: Enquiry, remembered: Answer) -> None:
    """Anything typed so far follows the remembered story in the box, and replaces nothing."""
    interview, draft = question.interview, draft_of(question)
    mark_same(interview.owner, question.skill, remembered.skill, is_sample=interview.is_sample)
    apply_corrections(interview.owner)
    discard_draft(question)
    target = _follow(question, topic.lead.requirement)
    if draft:
        there, waiting = in_the_box(target), draft_of(target)
        both = replace(
            there, stance=draft.stance or there.stance, text=joined(there.text, draft.text)
        )
        displaced = joined(waiting.displaced_text if waiting else "", draft.displaced_text)
        source = draft.started_from or (waiting.started_from if waiting else None)
        save_draft(target, both, base_of(target), displaced_text=displaced, started_from=source)


@transaction.atomic
def rule_different(question: Question, topic: Enquiry) -> None:
    """Edits stay in the box, but not the yes that came with the other skill's answer."""
    interview, wanted = question.interview, topic.lead.requirement
    lock_account(interview.owner)
    edited = in_the_box(question) if draft_of(question) or question.job_only_text else None
    mark_different(
        interview.owner,
        wanted.text,
        wanted.matched_skill_id,
        question.skill,
        is_sample=interview.is_sample,
    )
    apply_corrections(interview.owner)
    if _follow(question, wanted) == question and edited:
        answer = answer_to(question)
        drop_job_only_text(question)
        save_draft(
            question,
            replace(edited, stance="" if edited.stance == Stance.YES else edited.stance),
            answer.current_id if answer else None,
            started_from=topic.lead.answer,
        )


@transaction.atomic
def rule_unanswered(question: Question) -> None:
    """No other answer settles it now. Edits stay in the box, but not the yes they came with."""
    lock_account(question.interview.owner)
    carrier = carrier_for(question)
    if carried := carrier.to(question.skill_id, question.level):
        carrier.stop(question.skill_id, question.level)
        begun = Draft.objects.filter(question=question, started_from=carried.source)
        begun.filter(stance=Stance.YES).update(stance="")


def _follow(question: Question, requirement: Requirement) -> Question:
    """The question for the skill that the requirement now names: another, or this one moved."""
    requirement.refresh_from_db()
    if other := question.interview.questions.filter(skill=requirement.skill).first():
        return other
    aim(question, requirement)
    return question
