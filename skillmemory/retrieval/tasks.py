from datetime import timedelta
from typing import Any

from celery import shared_task
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy

from accounts.models import User
from skillmemory.models import Answer
from skillmemory.recall import current_answers
from skillmemory.retrieval import reembedding
from skillmemory.retrieval.choosing import choose_own_model
from skillmemory.retrieval.index import catch_up
from skillmemory.taxonomy.catalogue import current_lexicon
from skillmemory.work.chores import chore
from skillmemory.work.models import Queue
from skillmemory.work.outages import ignoring_outage

_WHOLE_SITE = 0
_REST_AFTER_FAILING = timedelta(minutes=10)


@chore("index_memory", Queue.BATCH, title=gettext_lazy("Indexing a person’s answers"))
def index_memory(user_id: int) -> None:
    if owner := User.objects.filter(pk=user_id).first():
        catch_up(owner, list(current_answers(owner)), current_lexicon())


def index_soon(answer: Answer, **signal: Any) -> None:
    """After the commit, since a request that is lost costs only a slower recall."""
    owner = answer.owner
    # Ticks come in runs, and have no story to find.
    request = index_memory.request_once if answer.latest.text else index_memory.request_later
    transaction.on_commit(lambda: request(owner.pk, owner), robust=True)


@chore("reembed", Queue.BATCH, title=gettext_lazy("Changing the embedding model"))
def reembed(_: int) -> None:
    """One step, and then to the back of the queue. A worker with an outgoing model does nothing."""
    with reembed.alone_on(_WHOLE_SITE) as is_alone:
        if not (is_alone and choose_own_model()):
            return
        reembedding.take_step()
    if reembedding.is_unfinished():
        reembed.request_once(_WHOLE_SITE, None)


def reembed_soon() -> None:
    """Unless that is under way, or has only just failed."""
    long_ago = timezone.now() - _REST_AFTER_FAILING
    if not reembed.rows(_WHOLE_SITE).exclude(failed_at__lt=long_ago).exists():
        reembed.request(_WHOLE_SITE, None)


@shared_task  # type: ignore[untyped-decorator]
def watch_embedder() -> None:
    """It also finds what a process with the outgoing model wrote after the rest was done."""
    with ignoring_outage():
        if choose_own_model() and reembedding.is_unfinished():
            reembed_soon()
