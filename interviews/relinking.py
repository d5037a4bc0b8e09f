"""Move a person's requirements and questions to the skills that their wordings name now."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import Any

from interviews.drafts import joined
from interviews.models import Draft, Question
from interviews.postings.models import Requirement
from interviews.postings.unknown_terms import report_unknown_terms
from skillmemory.taxonomy.succession import Succession


def relink_interviews(*, succession: Succession, **signal: Any) -> None:
    _relink_requirements(succession)
    _relink_questions(succession)
    owner = succession.owner
    report_unknown_terms(owner, list(owner.postings.values_list("pk", flat=True)))


def _relink_requirements(succession: Succession) -> None:
    """Two that meet on one skill both stay: a job shows them as one need."""
    rows = Requirement.objects.filter(posting__owner=succession.owner)
    matched_now = cache(succession.matched)
    moved = []
    for row in rows.only("text", "matched_skill", "skill"):
        matched = matched_now(row.matched_skill_id, row.text)
        skills = matched, succession.corrected(matched, row.text)
        if skills != (row.matched_skill_id, row.skill_id):
            row.matched_skill_id, row.skill_id = skills
            moved.append(row)
    Requirement.objects.bulk_update(moved, ["matched_skill", "skill"], batch_size=500)


def _relink_questions(succession: Succession) -> None:
    meetings = defaultdict(list)
    for question in Question.objects.filter(interview__owner=succession.owner):
        skill_id = succession.skill_for(question.skill_id, question.wording)
        meetings[question.interview_id, skill_id].append(question)
    _move({place: _fold(questions) for place, questions in meetings.items()})


def _fold(questions: Sequence[Question]) -> Question:
    """An interview asks about a skill once, so one question takes what was typed in the others."""
    kept, *others = sorted(questions, key=lambda question: not question.is_settled)
    for other in others:
        kept.job_only_text = joined(kept.job_only_text, other.job_only_text)
        kept.save(update_fields=["job_only_text"])
        if draft := Draft.objects.filter(question=other).first():
            _hand_over(draft, kept)
        other.delete()
    return kept


def _hand_over(draft: Draft, question: Question) -> None:
    if own := Draft.objects.filter(question=question).first():
        own.text = joined(own.text, draft.text)
        own.save()
    else:
        Draft.objects.filter(question=draft.question_id).update(question=question)


def _move(questions: dict[tuple[int, int], Question]) -> None:
    """By (interview, skill) to go to. Each waits until the question that was there has left."""
    occupied = {(q.interview_id, q.skill_id) for q in questions.values()}
    while free := questions.keys() - occupied:
        for place in free:
            question = questions.pop(place)
            occupied ^= {(question.interview_id, question.skill_id), place}
            Question.objects.filter(pk=question.pk).update(skill=place[1])
