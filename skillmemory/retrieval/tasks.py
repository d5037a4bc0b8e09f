from typing import Any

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
    index_memory.request_once(answer.owner_id, answer.owner)
