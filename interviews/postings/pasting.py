"""Make sense of what a person put in the boxes for a posting."""

import re

from interviews.documents.markup import html_to_text
from interviews.postings.arrivals import Arrival
from interviews.postings.facts.details import details_in
from interviews.postings.files import NotAPosting, PostingRow, UnreadablePostings, read_postings
from interviews.postings.models import MAX_TITLE_LENGTH

_SCHEMELESS = re.compile(r"(?:[\w-]+\.)+\w{2,}(?::\d+)?(?:[/?#].*)?")
# Stricter, since "Node.js" and "ASP.NET/C#" are text.
_LONE_LINK = re.compile(r"(?:(?i:https?://|www\.)|(?:[a-z\d-]+\.)+[a-z]{2,}/)\S+")
_PAGE_SOURCE = re.compile(r"\s*<(?:!doctype html|html|head|body)\b", re.IGNORECASE)
_SCRIPTED = re.compile(r"<(?:no)?script\b", re.IGNORECASE)


def pasted(text: str, title: str, company: str, url: str) -> Arrival:
    """The text may be only a link, or the source of a whole page."""
    url, details = _with_scheme(url.strip()), {}
    if _LONE_LINK.fullmatch(lone := text.strip()) and url in ("", _with_scheme(lone)):
        text, url = "", _with_scheme(lone)
    elif _PAGE_SOURCE.match(text):
        page = _read_source(text)
        text, details = page.text, details_in(page.fields)
        title = title.strip() or page.title[:MAX_TITLE_LENGTH]
        company = company.strip() or page.company[:MAX_TITLE_LENGTH]
    return Arrival.checked(text, title, company, url, details)


def _with_scheme(url: str) -> str:
    return f"https://{url}" if _SCHEMELESS.fullmatch(url) else url


def _read_source(source: str) -> PostingRow:
    try:
        first, *others = read_postings(source.encode(errors="ignore"), "posting.html")
    except NotAPosting:
        raise
    except UnreadablePostings:
        return PostingRow("" if _SCRIPTED.search(source) else html_to_text(source))
    return PostingRow(html_to_text(source)) if others else first
