from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from accounts.models import User
from interviews.cvs.models import CV


def own_cv(owner: User, cv_id: int) -> CV:
    return get_object_or_404(CV, owner=owner, pk=cv_id)


def current_cv(owner: User, *, is_sample: bool = False) -> CV | None:
    return CV.objects.filter(owner=owner, is_current=True, is_sample=is_sample).first()


def listed_cvs(owner: User) -> QuerySet[CV]:
    """Their own, without the contents."""
    return owner.cvs.filter(is_sample=False).defer("text", "resume", "earlier_resume")
