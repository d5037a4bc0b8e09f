"""When consolidation runs: after an answer, a Forget, a re-linking or an interview, and nightly."""

from contextlib import suppress
from datetime import timedelta
from typing import Any

from celery import shared_task
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.locking import lock_account
from accounts.models import User
from interviews.consolidation import consolidate
from skillmemory.graph.models import Night
from skillmemory.models import Answer, Episode, Event
from skillmemory.taxonomy.succession import Succession
from skillmemory.work.chores import chore
from skillmemory.work.models import Queue

# A day, and the hour that the clocks may add to it.
LONGEST_DAY = timedelta(hours=25)


@chore("consolidate_person", Queue.BATCH, title=_("Consolidating a person’s memory"))
def consolidate_person(owner_id: int) -> None:
    with suppress(User.DoesNotExist):
        consolidate(User.objects.get(pk=owner_id))


def request_consolidation(owner: User) -> None:
    with suppress(User.DoesNotExist), transaction.atomic():
        lock_account(owner)
        consolidate_person.request_once(owner.pk, owner)


def people_with_memories() -> QuerySet[User]:
    episodes = Episode.objects.filter(owner=OuterRef("pk"))
    answers = Answer.objects.filter(owner=OuterRef("pk"))
    return User.objects.filter(Exists(episodes) | Exists(answers)).order_by("pk")


@shared_task  # type: ignore[untyped-decorator]
def consolidate_everyone() -> None:
    began_at = timezone.now()
    for owner in people_with_memories().iterator():
        request_consolidation(owner)
    Night.objects.update_or_create(pk=1, defaults={"began_at": began_at})


@shared_task  # type: ignore[untyped-decorator]
def catch_up() -> None:
    """A laptop is asleep at night, and the scheduler does not remember what it missed."""
    if not Night.objects.filter(began_at__gt=timezone.now() - LONGEST_DAY).exists():
        consolidate_everyone()


def after_episode(*, instance: Episode, **signal: Any) -> None:
    owner, revision = instance.owner, instance.revision
    if instance.event == Event.ANSWERED and revision and not revision.text:
        # Ticks come in runs, and a first one has no story to read or to take back.
        transaction.on_commit(
            lambda: consolidate_person.request_later(owner.pk, owner), robust=True
        )
    elif instance.event in (Event.ANSWERED, Event.EDITED, Event.REUSED):
        _request_on_commit(owner)


def after_forgetting(*, answer: Answer, **signal: Any) -> None:
    _request_on_commit(answer.owner)


def after_relinking(*, succession: Succession, **signal: Any) -> None:
    _request_on_commit(succession.owner)


def _request_on_commit(owner: User) -> None:
    """A save never fails for it. If the request is lost, the night makes up for it."""
    transaction.on_commit(lambda: request_consolidation(owner), robust=True)
