"""A person's "Same skill" and "Not the same skill", as said of a question."""

from django.db import transaction

from accounts.locking import lock_account
from interviews.drafts import answer_to
from interviews.models import Draft, Question
from interviews.planning import Topic, aim
from interviews.postings.models import Requirement
from interviews.postings.requirements import apply_corrections
from skillmemory.models import Answer
from skillmemory.taxonomy.corrections import mark_different, mark_same


@transaction.atomic
def rule_same(question: Question, topic: Topic, remembered: Answer) -> None:
    owner = question.interview.owner
    mark_same(owner, question.skill, remembered.skill)
    apply_corrections(owner)
    _follow(question, topic.lead.requirement)


@transaction.atomic
def rule_different(question: Question, topic: Topic) -> None:
    owner, wanted = question.interview.owner, topic.lead.requirement
    lock_account(owner)
    mark_different(owner, wanted.text, wanted.matched_skill_id, question.skill)
    apply_corrections(owner)
    _follow(question, wanted)


def _follow(question: Question, requirement: Requirement) -> None:
    """Move the question, and so its draft, to the skill that its requirement now names."""
    requirement.refresh_from_db()
    if question.interview.questions.filter(skill=requirement.skill).exists():
        return
    question.job_only_text = ""
    aim(question, requirement)
    answer = answer_to(question)
    Draft.objects.filter(question=question).update(base=answer.current if answer else None)
