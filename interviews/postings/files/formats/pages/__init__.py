"""Saved web pages: their schema.org data if they have any, else their main text."""

import email
import re
from dataclasses import replace

from django.utils.translation import gettext as _
from lxml.etree import _Element as Element

from interviews.documents.bulk import check_parts
from interviews.documents.errors import Problem
from interviews.documents.markup import MAX_TAGS, parse, strip_tags, text_of, unescape, weight_of
from skillmemory.language.decoding import decode
from skillmemory.language.folding import words

from ...columns import named_layout
from ...errors import ClosedJob, UnreadablePostings, refusal_for
from ...limits import MAX_PAGE_BYTES, MAX_PAGE_WEIGHT, check_size
from ...rows import PostingRow, Upload
from ..json_shapes import as_record
from . import impostors, main_text, structured

_PAGE = re.compile(
    r"\s*(?:<\?xml[^>]*>\s*)?(?:<!--.*?-->\s*)*+"
    r"<(?:!doctype html|html|head|body|meta|script|title|div|main|article|section)\b",
    re.IGNORECASE | re.DOTALL,
)
_SINGLE_FILE_PAGE = re.compile(r"(?:From|MIME-Version): .{0,2000}multipart/related", re.DOTALL)
_LONGEST_SUMMARY = 1000
_WORDS_COMPARED = 12
_SUFFIXES = (".html", ".htm", ".xhtml")


def detect(opening: str, suffix: str) -> bool:
    is_promised = suffix in _SUFFIXES and opening.lstrip().startswith("<")
    return is_promised or bool(_PAGE.match(opening) or _SINGLE_FILE_PAGE.match(opening))


def read(upload: Upload) -> list[PostingRow]:
    check_size(len(upload.data), MAX_PAGE_BYTES)
    page = _parsed(_markup(upload.data))
    described = [_row(item, upload.name) for item in structured.job_postings(page)]
    rows = [row for row in described if row.text]
    if not rows:
        known = described[0] if len(described) == 1 else PostingRow(source=upload.name)
        title, company = main_text.title(page), main_text.company(page)
        named = replace(known, title=known.title or title, company=known.company or company)
        rows = [replace(named, text=_visible_text(page, named.title, named.company))]
    if len(rows) > 1:
        return rows
    # The `url` of a lone posting is often the employer's home page.
    url = main_text.address(page) or rows[0].url
    return [replace(rows[0], text=_fullest(rows[0].text, page), url=url)]


def _parsed(markup: str) -> Element:
    check_parts(markup.count("<"), MAX_TAGS)
    page = parse(markup)
    check_parts(weight_of(page), MAX_PAGE_WEIGHT)
    return page


def _fullest(described: str, page: Element) -> str:
    """Some sites describe only a posting's first paragraph, and show the rest."""
    if len(described) > _LONGEST_SUMMARY:
        return described
    opening = words(strip_tags(unescape(described), " "))[:_WORDS_COMPARED]
    shown = main_text.text(page)
    is_within = " ".join(opening) in " ".join(words(strip_tags(shown, " ")))
    return shown if is_within and len(shown) > 3 * len(described) else described


def _markup(data: bytes) -> str:
    text = decode(data)
    if not _SINGLE_FILE_PAGE.match(text):
        return text
    try:
        parts = list(email.message_from_bytes(data).walk())
    except RecursionError as error:
        raise refusal_for(Problem.CORRUPT) from error
    bodies = (p.get_payload(decode=True) for p in parts if p.get_content_type() == "text/html")
    return next((decode(body) for body in bodies if isinstance(body, bytes)), "")


def _row(item: object, source: str) -> PostingRow:
    record = as_record(item) or {}
    return named_layout(record).read(record, source)


def _visible_text(page: Element, title: str, company: str) -> str:
    if text := main_text.text(page):
        impostors.check(page, title, company, text)
        return text
    if impostors.says_closed(f"{title}\n{text_of(page)}"):
        raise ClosedJob
    raise UnreadablePostings(
        _(
            "This saved page does not hold the posting: the site loads it with JavaScript. "
            "Paste the text of the posting instead."
        )
    )
