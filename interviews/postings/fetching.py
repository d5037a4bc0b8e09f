"""Give a posting the text behind its link, or the reason why it has none."""

from django.db import transaction
from django.dispatch import Signal
from django.utils import translation

from accounts.languages import current_language
from accounts.locking import lock_account
from accounts.storage import StorageFull, usage_of
from interviews.postings.arrivals import Arrival
from interviews.postings.copies import rewrite
from interviews.postings.links import Unfetchable, read_link
from interviews.postings.models import Posting

# Sent with `posting`, so that the layers above stop waiting for it.
fetch_ended = Signal()


def fetch(posting: Posting) -> Arrival | Unfetchable:
    with translation.override(posting.language or current_language()):
        try:
            return read_link(posting.url)
        except Unfetchable as failure:
            return failure


@transaction.atomic
def store_outcome(posting: Posting, outcome: Arrival | Unfetchable) -> bool:
    """Whether it now waits to be analysed. Whatever the person changed meanwhile wins."""
    lock_account(posting.owner)
    waiting = Posting.objects.filter(status=Posting.Status.FETCHING, url=posting.url)
    if not (fresh := waiting.filter(pk=posting.pk).first()):
        return False
    if isinstance(outcome, Arrival) and not usage_of(fresh.owner).is_full:
        _fill(fresh, outcome)
    else:
        with translation.override(fresh.owner.language or fresh.language):
            fresh.problem = str(outcome if isinstance(outcome, Unfetchable) else StorageFull())
    fresh.status = Posting.Status.PENDING if fresh.text else Posting.Status.NEEDS_TEXT
    fresh.save()
    return bool(fresh.text)


settle = store_outcome  # Public, though it has nothing to do with `settling`.


def _fill(posting: Posting, found: Arrival) -> None:
    """A copy of another job stays a job of its own, since notes or an interview may hang on it."""
    title, company = posting.title or found.title, posting.company or found.company
    fields = Arrival(found.text, title, company, posting.url).fields
    if posting.owner.postings.filter(digest=fields["digest"]).exists():
        del fields["digest"]
    rewrite(
        posting, fields | {"is_text_edited": False, "details": {**posting.details, **found.details}}
    )
