from django.db import transaction
from django.db.models import Q
from django.dispatch import Signal
from django.utils.translation import gettext_lazy as _

from interviews.postings.analysis import analyse
from interviews.postings.arrivals import Arrival
from interviews.postings.fetching import fetch, fetch_ended, store_outcome
from interviews.postings.links import Cause, Unfetchable
from interviews.postings.models import Posting
from skillmemory.work.chores import chore

# Sent with `posting_id`, under its owner's lock, when an admin retries its failed work.
posting_revived = Signal()


def _mark_failed(posting_id: int) -> None:
    waiting = Posting.objects.filter(pk=posting_id, status=Posting.Status.PENDING)
    waiting.update(status=Posting.Status.FAILED)


def _revive_analysis(posting_id: int) -> bool:
    failed = Posting.objects.filter(pk=posting_id, status=Posting.Status.FAILED)
    if not failed.update(status=Posting.Status.PENDING):
        return False
    posting_revived.send(Posting, posting_id=posting_id)
    return True


@chore("analyse_posting", give_up=_mark_failed, revive=_revive_analysis, title=_("Analysing a job"))
def analyse_posting(posting_id: int) -> None:
    if posting := Posting.objects.filter(pk=posting_id).first():
        analyse(posting)


def _ask_for_text(posting_id: int) -> None:
    if posting := Posting.objects.filter(pk=posting_id).first():
        _end_fetch(posting, Unfetchable(Cause.UNREADABLE))


def _revive_fetch(posting_id: int) -> bool:
    """Pasting the text clears the problem, so the person's own words are never fetched over."""
    unfetched = Posting.objects.filter(pk=posting_id).exclude(Q(problem="") | Q(url=""))
    if not unfetched.update(status=Posting.Status.FETCHING, problem=""):
        return False
    posting_revived.send(Posting, posting_id=posting_id)
    return True


@chore(
    "fetch_posting",
    give_up=_ask_for_text,
    revive=_revive_fetch,
    title=_("Fetching a job from its link"),
)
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
