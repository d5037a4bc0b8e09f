from django.db import transaction

from interviews.postings.analysis import analyse
from interviews.postings.arrivals import Arrival
from interviews.postings.fetching import fetch, fetch_ended, store_outcome
from interviews.postings.links import Cause, Unfetchable
from interviews.postings.models import Posting
from skillmemory.work.chores import chore


def _mark_failed(posting_id: int) -> None:
    waiting = Posting.objects.filter(pk=posting_id, status=Posting.Status.PENDING)
    waiting.update(status=Posting.Status.FAILED)


@chore("analyse_posting", give_up=_mark_failed)
def analyse_posting(posting_id: int) -> None:
    if posting := Posting.objects.filter(pk=posting_id).first():
        analyse(posting)


def _ask_for_text(posting_id: int) -> None:
    if posting := Posting.objects.filter(pk=posting_id).first():
        _end_fetch(posting, Unfetchable(Cause.UNREADABLE))


@chore("fetch_posting", give_up=_ask_for_text)
def fetch_posting(posting_id: int) -> None:
    if posting := Posting.objects.filter(pk=posting_id).first():
        if posting.status == Posting.Status.FETCHING:
            _end_fetch(posting, fetch(posting))
        else:
            fetch_ended.send(Posting, posting=posting)


@transaction.atomic
def _end_fetch(posting: Posting, outcome: Arrival | Unfetchable) -> None:
    if store_outcome(posting, outcome):
        analyse_posting.request(posting.pk, posting.owner)
    fetch_ended.send(Posting, posting=posting)
