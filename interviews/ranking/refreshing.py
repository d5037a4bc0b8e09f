"""Bring the stored verdicts up to date after a change to the CV or the taxonomy."""

import time

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from accounts.locking import lock_account
from accounts.models import User
from interviews.gaps import weigh_evidence
from interviews.postings.models import Posting
from interviews.ranking.order import by_fit
from interviews.ranking.tallies import Tally, tallies
from skillmemory.work.chores import chore
from skillmemory.work.models import Queue

POSTINGS_AT_ONCE = 50
SECONDS_PER_TURN = 4


def fresh_tallies(owner: User, postings: QuerySet[Posting]) -> list[Tally]:
    """A few stale ones are counted again now. Many are left to a worker, and stay marked."""
    found = tallies(owner, postings)
    stale = [tally.posting_id for tally in found if tally.is_stale]
    if len(stale) > POSTINGS_AT_ONCE:
        _request_once(owner)
    elif stale:
        weigh_evidence(owner, stale)
        again = {t.posting_id: t for t in tallies(owner, owner.postings.filter(pk__in=stale))}
        return [again.get(tally.posting_id, tally) for tally in found]
    return found


@chore("refresh_ranking", Queue.BATCH, title=_("Ranking a person’s jobs"))
def refresh_ranking(owner_id: int) -> None:
    """Starts at the top of the list, and goes to the back of the queue after each turn."""
    owner = User.objects.filter(pk=owner_id).first()
    if owner is None:
        return
    stale = [t.posting_id for t in by_fit(tallies(owner, owner.postings.all())) if t.is_stale]
    deadline = time.monotonic() + SECONDS_PER_TURN
    for start in range(0, len(stale), POSTINGS_AT_ONCE):
        if start and time.monotonic() > deadline:
            refresh_ranking.request(owner.pk, owner)
            return
        weigh_evidence(owner, stale[start : start + POSTINGS_AT_ONCE])


@transaction.atomic
def _request_once(owner: User) -> None:
    if not refresh_ranking.rows(owner.pk).filter(failed_at=None).exists():
        lock_account(owner)
        refresh_ranking.request_once(owner.pk, owner)
