"""A person's "Same skill" and "Not the same skill", as said of a question."""

from dataclasses import replace

from django.db import transaction

from accounts.locking import lock_account
from interviews.drafts import answer_to, discard_draft, joined, save_draft
from interviews.models import Draft, Question
from interviews.planning import Topic, aim
from interviews.postings.models import Requirement
from interviews.postings.requirements import apply_corrections
from skillmemory.models import Answer
from skillmemory.statements import Statement
from skillmemory.taxonomy.corrections import mark_different, mark_same


@transaction.atomic
def rule_same(question: Question, topic: Topic, remembered: Answer) -> None:
    """Anything typed so far follows the remembered story in the box, and replaces nothing."""
    owner, draft = question.interview.owner, Draft.objects.filter(question=question).first()
    mark_same(owner, question.skill, remembered.skill)
    apply_corrections(owner)
    discard_draft(question)
    target = _follow(question, topic.lead.requirement)
    if draft:
        waiting = Draft.objects.filter(question=target).first()
        there = waiting.statement if waiting else Statement.of(remembered.latest)
        save_draft(
            target, replace(there, text=joined(there.text, draft.text)), remembered.current_id
        )


@transaction.atomic
def rule_different(question: Question, topic: Topic) -> None:
    owner, wanted = question.interview.owner, topic.lead.requirement
    lock_account(owner)
    mark_different(owner, wanted.text, wanted.matched_skill_id, question.skill)
    apply_corrections(owner)
    if _follow(question, wanted) == question:
        answer = answer_to(question)
        base = answer.current if answer else None
        Draft.objects.filter(question=question).update(base=base, started_from=topic.lead.answer)


def _follow(question: Question, requirement: Requirement) -> Question:
    """The question for the skill that the requirement now names: another, or this one moved."""
    requirement.refresh_from_db()
    if other := question.interview.questions.filter(skill=requirement.skill).first():
        return other
    question.job_only_text = ""
    aim(question, requirement)
    return question
