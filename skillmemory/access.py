from django.shortcuts import get_object_or_404

from accounts.models import User
from skillmemory.models import Answer
from skillmemory.recall import current_answers


def own_answer(owner: User, answer_id: int) -> Answer:
    return get_object_or_404(current_answers(owner), pk=answer_id)


def own_answer_or_heir(owner: User, answer_id: int) -> Answer:
    """A page may be left open while a merge puts another answer in its place."""
    answer = get_object_or_404(owner.answers, pk=answer_id)
    return own_answer(owner, answer.superseded_by_id or answer.pk)
