"""Take postings in, and hand them to a worker."""

from dataclasses import replace

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.languages import current_language
from accounts.locking import lock_account
from accounts.models import User
from accounts.refusals import Refusal
from accounts.storage import require_room
from interviews.postings.arrivals import Arrival
from interviews.postings.copies import rewrite, store
from interviews.postings.fetching import fetch_ended
from interviews.postings.models import Posting
from interviews.postings.pasting import pasted
from interviews.postings.tasks import analyse_posting, fetch_posting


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
    """The same posting, added twice, is one posting. A link is fetched only if there is no text."""
    arrival = _checked(text, title, company, url)
    lock_account(owner)
    stored = store(owner, arrival, is_sample=is_sample, is_pasted=True)
    if (stored.is_new or stored.has_new_text) and not is_sample:
        require_room(owner)
    if stored.has_new_text:
        analyse_posting.request(stored.posting.pk, owner)
    elif stored.posting.status == Posting.Status.NEEDS_TEXT:
        _request_fetch(stored.posting)
    return stored.posting


@transaction.atomic
def edit_posting(
    posting: Posting, text: str, title: str, company: str, url: str | None = None
) -> None:
    """With a link and no text it is fetched, and keeps its old text until the new one arrives."""
    arrival = _checked(text, title, company, posting.url if url is None else url)
    lock_account(posting.owner)
    posting.refresh_from_db()
    has_new_text = arrival.text != posting.text
    if (growth := len(arrival.text) - len(posting.text)) > 0:
        require_room(posting.owner, growth)
    was_fetching = posting.status == Posting.Status.FETCHING
    _rewrite(posting, replace(arrival, text=arrival.text or posting.text))
    if not arrival.text:
        _request_fetch(posting)
    elif was_fetching:
        request_analysis(posting)
        fetch_ended.send(Posting, posting=posting)
    elif has_new_text or posting.problem:
        request_analysis(posting)


def supply_text(posting: Posting, text: str) -> None:
    """Fill the paste box. Left empty, the link is fetched; a lone link in it replaces that one."""
    if not text.strip() and posting.url:
        retry(posting)
        return
    arrival = _checked(text, posting.title, posting.company, url="")
    edit_posting(posting, arrival.text, arrival.title, arrival.company, arrival.url or None)


@transaction.atomic
def request_analysis(posting: Posting) -> None:
    posting.status, posting.problem = Posting.Status.PENDING, ""
    posting.save(update_fields=["status", "problem"])
    analyse_posting.request(posting.pk, posting.owner)


@transaction.atomic
def retry(posting: Posting) -> None:
    """Analyse its text again or, if it has none, fetch its link."""
    lock_account(posting.owner)
    posting.refresh_from_db()
    if posting.status == Posting.Status.FETCHING:
        return
    if posting.text:
        request_analysis(posting)
    elif posting.url:
        _request_fetch(posting)


def _request_fetch(posting: Posting) -> None:
    # Until it is analysed, this is the language to ask the site in, and to explain a failure in.
    waiting = {"status": Posting.Status.FETCHING, "problem": "", "language": current_language()[:2]}
    rewrite(posting, waiting | _edit_flags(posting))
    fetch_posting.request(posting.pk, posting.owner)


def _rewrite(posting: Posting, arrival: Arrival) -> None:
    fields = arrival.fields | _edit_flags(posting, has_new_text=arrival.text != posting.text)
    if arrival.details:
        fields["details"] = dict(arrival.details)
    if posting.owner.postings.filter(digest=arrival.digest).exclude(pk=posting.pk).exists():
        if arrival.digest != Arrival(posting.text, posting.title, posting.company).digest:
            raise Refusal(_("You already have another job with this text and title."))
        del fields["digest"]  # It was a copy before this edit too.
    rewrite(posting, fields)


def _edit_flags(posting: Posting, *, has_new_text: bool = False) -> dict[str, object]:
    if posting.has_unknown_edits:
        return {}
    return {"is_edited": True, "is_text_edited": bool(posting.is_text_edited or has_new_text)}


def _checked(text: str, title: str, company: str, url: str) -> Arrival:
    arrival = pasted(text, title, company, url)
    if not arrival.text and not arrival.url:
        raise Refusal(_("Paste the text of the posting."))
    return arrival
