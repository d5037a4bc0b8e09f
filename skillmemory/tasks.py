from typing import Any

from django.utils.translation import gettext_lazy as _

from accounts.models import User
from skillmemory.relinking import relink
from skillmemory.work.chores import chore
from skillmemory.work.models import Queue, Work


@chore(
    "relink_person",
    Queue.BATCH,
    runs_alone=True,
    title=_("Updating a person’s skills from the taxonomy"),
)
def relink_person(user_id: int) -> None:
    if owner := User.objects.filter(pk=user_id).first():
        relink(owner)


def relink_everyone(**signal: Any) -> None:
    """A run that has not started yet will see this change too, so it is not asked for twice."""
    waiting = Work.objects.filter(chore=relink_person.name, attempts=0).values("subject_id")
    for owner in User.objects.exclude(pk__in=waiting).iterator():
        relink_person.request(owner.pk, owner)
