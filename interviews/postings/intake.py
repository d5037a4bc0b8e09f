"""Take postings in, and hand them to a worker."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.locking import lock_account
from accounts.models import User
from accounts.refusals import Refusal
from interviews.postings.arrivals import Arrival
from interviews.postings.copies import store
from interviews.postings.models import Posting
from interviews.postings.tasks import analyse_posting


@transaction.atomic
def add_posting(
    owner: User,
    text: str,
    title: str = "",
    company: str = "",
    url: str = "",
    *,
    is_sample: bool = False,
) -> Posting:
    """The same posting, added twice, is one posting."""
    arrival = _checked(text, title, company, url)
    lock_account(owner)
    stored = store(owner, arrival, is_sample=is_sample)
    if stored.has_new_text:
        analyse_posting.request(stored.posting.pk, owner)
    return stored.posting


@transaction.atomic
def edit_posting(
    posting: Posting, text: str, title: str, company: str, url: str | None = None
) -> None:
    arrival = _checked(text, title, company, posting.url if url is None else url)
    lock_account(posting.owner)
    if posting.owner.postings.filter(digest=arrival.digest).exclude(pk=posting.pk).exists():
        raise Refusal(_("You already have another job with this text and title."))
    has_new_text = arrival.text != posting.text
    for name, value in arrival.fields.items():
        setattr(posting, name, value)
    posting.save(update_fields=list(arrival.fields))
    if has_new_text:
        request_analysis(posting)


@transaction.atomic
def request_analysis(posting: Posting) -> None:
    posting.status, posting.problem = Posting.Status.PENDING, ""
    posting.save(update_fields=["status", "problem"])
    analyse_posting.request(posting.pk, posting.owner)


def _checked(text: str, title: str, company: str, url: str) -> Arrival:
    arrival = Arrival.checked(text, title, company, url)
    if not arrival.text:
        raise Refusal(_("Paste the text of the posting."))
    return arrival
