from django.shortcuts import get_object_or_404

from accounts.models import User
from interviews.models import Interview, Question


def own_interview(owner: User, interview_id: int) -> Interview:
    return get_object_or_404(owner.interviews, pk=interview_id)


def own_question(owner: User, question_id: int) -> Question:
    questions = Question.objects.select_related("interview__owner", "skill").defer("skill__vector")
    return get_object_or_404(questions, interview__owner=owner, pk=question_id)
