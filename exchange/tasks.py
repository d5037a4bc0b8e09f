"""What a restored account still needs from the workers."""

from collections.abc import Collection
from dataclasses import replace

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from accounts.locking import lock_account
from accounts.models import User
from interviews.batches.tasks import advance_batches
from interviews.consolidation.tasks import consolidate_person
from interviews.models import Interview
from interviews.postings.models import Posting
from interviews.postings.tasks import analyse_posting
from interviews.ranking.refreshing import refresh_ranking
from interviews.tasks import prepare_interview
from skillmemory.retrieval.tasks import index_memory
from skillmemory.tasks import relink_person
from skillmemory.taxonomy.vectors import embed_missing
from skillmemory.work.chores import chore
from skillmemory.work.models import Queue


def resume_waiting_work(
    owner: User, posting_ids: Collection[int], interview_ids: Collection[int]
) -> None:
    """There may be many, so they queue behind the people who are waiting at a page."""
    postings = owner.postings.filter(status=Posting.Status.PENDING)
    interviews = owner.interviews.filter(status=Interview.Status.PENDING)
    for waiting, ids, work in (
        (postings, posting_ids, analyse_posting),
        (interviews, interview_ids, prepare_interview),
    ):
        for pk in waiting.filter(pk__in=ids).values_list("pk", flat=True):
            replace(work, queue=Queue.BATCH).request(pk, owner)


@chore("rebuild_derived", Queue.BATCH, title=_("Rebuilding a restored account"))
def rebuild_derived(user_id: int) -> None:
    """Vectors, sightings, the index, the graph and the CV's evidence: what no export holds."""
    owner = User.objects.filter(pk=user_id).first()
    if owner is None:
        return
    embed_missing()
    with transaction.atomic():
        lock_account(owner)
        for work in (relink_person, index_memory, consolidate_person, advance_batches):
            work.request_once(user_id, owner)
        refresh_ranking.request_once(user_id, owner)
