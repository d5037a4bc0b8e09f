"""Take postings in, and hand them to a worker."""

import hashlib

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.locking import lock_account
from accounts.models import User
from accounts.refusals import Refusal
from interviews.postings.extraction import clean_posting
from interviews.postings.models import MAX_POSTING_LENGTH, MAX_TITLE_LENGTH, Posting
from interviews.postings.tasks import analyse_posting
from skillmemory.language.folding import words
from skillmemory.language.typed import one_line, tidy


@transaction.atomic
def add_posting(
    owner: User, text: str, title: str = "", company: str = "", *, is_sample: bool = False
) -> Posting:
    """The same posting, added twice, is one posting."""
    text, title, company = _checked_text(text), _checked_name(title), _checked_name(company)
    lock_account(owner)
    posting, is_new = Posting.objects.get_or_create(
        owner=owner,
        digest=_digest(text, title, company),
        is_sample=is_sample,
        defaults={"text": text, "title": title, "company": company},
    )
    if is_new:
        analyse_posting.request(posting.pk, owner)
    return posting


@transaction.atomic
def edit_posting(posting: Posting, text: str, title: str, company: str) -> None:
    text, title, company = _checked_text(text), _checked_name(title), _checked_name(company)
    lock_account(posting.owner)
    digest = _digest(text, title, company)
    if posting.owner.postings.filter(digest=digest).exclude(pk=posting.pk).exists():
        raise Refusal(_("You already have another job with this text and title."))
    has_new_text = text != posting.text
    posting.text, posting.title, posting.company, posting.digest = text, title, company, digest
    posting.save(update_fields=["text", "title", "company", "digest"])
    if has_new_text:
        request_analysis(posting)


@transaction.atomic
def request_analysis(posting: Posting) -> None:
    posting.status = Posting.Status.PENDING
    posting.save(update_fields=["status"])
    analyse_posting.request(posting.pk, posting.owner)


def _checked_text(raw: str) -> str:
    if len(raw) > MAX_POSTING_LENGTH:
        message = _("A posting can have %(limit)d characters at most; this one has %(count)d.")
        raise Refusal(message % {"limit": MAX_POSTING_LENGTH, "count": len(raw)})
    text = clean_posting(tidy(raw))
    if not words(text):
        raise Refusal(_("Paste the text of the posting."))
    return text


def _checked_name(name: str) -> str:
    if len(name := one_line(name)) > MAX_TITLE_LENGTH:
        message = _("A title or a company’s name can have %(limit)d characters at most.")
        raise Refusal(message % {"limit": MAX_TITLE_LENGTH})
    return name


def _digest(*parts: str) -> str:
    return hashlib.sha256(repr([words(part) for part in parts]).encode()).hexdigest()
