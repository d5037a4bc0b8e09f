from django.shortcuts import get_object_or_404

from accounts.models import User
from skillmemory.models import Answer
from skillmemory.recall import current_answers


def own_answer(owner: User, answer_id: int) -> Answer:
    return get_object_or_404(current_answers(owner), pk=answer_id)
