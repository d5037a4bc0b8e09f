"""Whose words may go to the model, and taking them back."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import F
from django.dispatch import Signal
from django_stubs_ext import StrOrPromise

from accounts.locking import lock_account
from accounts.models import User
from interviews.interviewer.models import Allowance
from skillmemory.models import Answer
from skillmemory.work.chores import Chore, chore
from skillmemory.work.models import Queue, Work

# Sent with `owner`, under their lock, once the model's queued work for them has been cancelled.
opted_out = Signal()

_model_chores: set[str] = set()


def model_chore(
    name: str,
    give_up: Callable[[int], None] | None = None,
    *,
    title: StrOrPromise = "",
    revive: Callable[[int], bool] | None = None,
) -> Callable[[Callable[[int], None]], Chore]:
    """A chore that waits for the model, and so stays off the queue that people wait for."""
    _model_chores.add(name)
    return chore(name, Queue.BATCH, give_up, title=title, revive=revive)


def allowance_of(owner: User) -> Allowance:
    return Allowance.objects.filter(owner=owner).first() or Allowance(owner=owner)


def uses_model(owner: User) -> bool:
    """Whether the site has a model and the person allows it. With none, it costs no query."""
    return bool(settings.LLM_BASE_URL) and not allowance_of(owner).is_opted_out


@transaction.atomic
def choose(owner: User, *, allowed: bool) -> None:
    lock_account(owner)
    Allowance.objects.update_or_create(owner=owner, defaults={"is_opted_out": not allowed})
    if not allowed:
        _void_running_work(owner)
        Work.objects.filter(owner=owner, chore__in=_model_chores).delete()
        opted_out.send(Allowance, owner=owner)


def forget_calls(*, answer: Answer, **signal: Any) -> None:
    """Any prompt may quote the answer as context, so the whole log goes."""
    _void_running_work(answer.owner)
    answer.owner.model_calls.all().delete()


def _void_running_work(owner: User) -> None:
    Allowance.objects.filter(owner=owner).update(epoch=F("epoch") + 1)
