"""Move a person's requirements and questions to the skills that their wordings name now."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import Any

from django.dispatch import Signal

from interviews import follow_ups
from interviews.drafts import joined
from interviews.models import Draft, FollowUp, Question
from interviews.planning import question_texts
from interviews.postings.models import Requirement
from interviews.postings.settling import for_relinking
from interviews.postings.unknown_terms import report_unknown_terms
from skillmemory.statements import Statement
from skillmemory.taxonomy.models import Skill
from skillmemory.taxonomy.succession import Succession

# Sent with `moves`: by posting id, each requirement's former skill id and its new one.
requirements_moved = Signal()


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
    moves: dict[int, dict[int, int]] = defaultdict(dict)
    for row in for_relinking(rows):
        matched = matched_now(row.matched_skill_id, row.text)
        skills = matched, succession.corrected(matched, row.text, is_sample=row.posting.is_sample)
        if skills != (row.matched_skill_id, row.skill_id):
            moves[row.posting_id][row.skill_id] = skills[1]
            row.matched_skill_id, row.skill_id = skills
            moved.append(row)
    Requirement.objects.bulk_update(moved, ["matched_skill", "skill"], batch_size=500)
    requirements_moved.send(Requirement, moves=moves)


def _relink_questions(succession: Succession) -> None:
    meetings = defaultdict(list)
    questions = Question.objects.filter(interview__owner=succession.owner)
    for question in questions.select_related("draft", "interview"):
        is_sample = question.interview.is_sample
        skill_id = succession.skill_for(question.skill_id, question.wording, is_sample=is_sample)
        meetings[question.interview_id, skill_id].append(question)
    _move({place: _fold(questions) for place, questions in meetings.items()})


def _fold(questions: Sequence[Question]) -> Question:
    """An interview asks about a skill once, so one question takes what was typed in the others."""
    if len(questions) > 1:
        for question in questions:
            _keep_reply_as_draft(question)
    kept, *others = sorted(questions, key=_work_in, reverse=True)
    for other in others:
        kept.job_only_text = joined(kept.job_only_text, other.job_only_text)
        source = kept.job_only_started_from_id or other.job_only_started_from_id
        kept.job_only_started_from_id = source
        kept.save(update_fields=["job_only_text", "job_only_started_from"])
        if hasattr(other, "draft"):
            _join(kept.draft, other.draft)
        other.delete()
    return kept


def _keep_reply_as_draft(question: Question) -> None:
    """A follow-up goes with its question, but what was typed in it must not."""
    if (
        follow_up := FollowUp.objects.filter(question=question)
        .exclude(text="", displaced_text="")
        .first()
    ):
        story = Draft.fields_for(Statement.of(follow_up.revision)) | {"base": follow_up.revision}
        question.draft, _ = Draft.objects.get_or_create(question=question, defaults=story)
        question.draft.text = joined(question.draft.text, follow_up.typed)
        question.draft.save()
        follow_ups.close(question)


def _work_in(question: Question) -> tuple[bool, bool, bool]:
    """Words stay with the wording that they were typed for, so that an undo takes them back."""
    return hasattr(question, "draft"), bool(question.job_only_text), question.is_settled


def _join(draft: Draft, other: Draft) -> None:
    """It notes which answer the added words came from, so that forgetting that one finds them."""
    draft.text = joined(draft.text, other.text)
    draft.displaced_text = joined(draft.displaced_text, other.displaced_text)
    source = other.started_from_id or (other.base.answer_id if other.base else None)
    draft.started_from_id = draft.started_from_id or source
    draft.save()


def _move(questions: dict[tuple[int, int], Question]) -> None:
    """By (interview, skill) to go to. Each waits until the question that was there has left."""
    occupied = {(q.interview_id, q.skill_id) for q in questions.values()}
    while free := questions.keys() - occupied:
        for place in free:
            question = questions.pop(place)
            occupied ^= {(question.interview_id, question.skill_id), place}
            question.skill = Skill.objects.defer("vector").get(pk=place[1])
            question.texts = question_texts(question.skill, turn=question.pk)
            question.save(update_fields=["skill", "texts"])
