from typing import Any

from django.db import transaction

from accounts.models import User
from skillmemory.models import Answer
from skillmemory.recall import current_answers
from skillmemory.retrieval.index import catch_up
from skillmemory.taxonomy.catalogue import current_lexicon
from skillmemory.work.chores import chore
from skillmemory.work.models import Queue


@chore("index_memory", Queue.BATCH)
def index_memory(user_id: int) -> None:
    if owner := User.objects.filter(pk=user_id).first():
        catch_up(owner, list(current_answers(owner)), current_lexicon())


def index_soon(answer: Answer, **signal: Any) -> None:
    """After the commit, since a request that is lost costs only a slower recall."""
    owner = answer.owner
    transaction.on_commit(lambda: index_memory.request_once(owner.pk, owner), robust=True)
