"""From a link to its posting: a board's API if it has one, else the page."""

import re
from contextlib import suppress
from itertools import islice
from urllib.parse import urlsplit

from interviews.postings.arrivals import Arrival
from interviews.postings.extraction import clean_posting
from interviews.postings.files import PostingRow, UnreadablePostings, read_postings
from interviews.postings.models import MAX_POSTING_LENGTH, MAX_TITLE_LENGTH

from .boards import BoardJob, board_job, is_front_page
from .downloads import Download, download
from .problems import Cause, Unfetchable

_SIGN_IN = re.compile(r"/(?:log-?in|sign[-_]?in|authwall|checkpoint|sso)(?:[/.]|$)", re.IGNORECASE)
_MOST_ROWS = 50


def read_link(url: str) -> Arrival:
    """Raises `Unfetchable`. The arrival keeps the link as it was given."""
    row = _from_board_or_page(url)
    text = clean_posting(row.text)
    if len(text) > MAX_POSTING_LENGTH:
        raise Unfetchable(Cause.TOO_BIG)
    title, company = row.title[:MAX_TITLE_LENGTH], row.company[:MAX_TITLE_LENGTH]
    arrival = Arrival.checked(text, title, company, url)
    if not arrival.text:
        raise Unfetchable(Cause.UNREADABLE)
    return arrival


def _from_board_or_page(url: str) -> PostingRow:
    if not (job := board_job(url)):
        return _from_page(url)
    try:
        return _from_board(job)
    except Unfetchable as by_api:
        try:
            return _from_page(url)
        except Unfetchable as by_page:
            raise (by_api if by_api.cause is Cause.GONE else by_page) from None


def _from_board(job: BoardJob) -> PostingRow:
    rows = _rows(job.picked_from(download(job.api_url).body), "posting.json")
    if not rows:
        raise Unfetchable(Cause.UNREADABLE)
    return rows[0]


def _from_page(url: str) -> PostingRow:
    page = download(url)
    # A short link or an employer's own page may turn out to stand for a board's.
    if (job := board_job(page.url, page.body)) and job != board_job(url):
        with suppress(Unfetchable):
            return _from_board(job)
    _check_destination(url, page.url)
    return _only_posting(page)


def _check_destination(asked: str, reached: str) -> None:
    """Sites answer 200 from a sign-in form or their front page, in place of the posting."""
    before, after = urlsplit(asked).path.strip("/"), urlsplit(reached)
    if _SIGN_IN.search(after.path):
        raise Unfetchable(Cause.WALLED)
    if is_front_page(reached):
        raise Unfetchable(Cause.GONE if board_job(asked) else Cause.MANY_JOBS)
    if before and not after.path.strip("/") and not after.query:
        raise Unfetchable(Cause.GONE)


def _only_posting(page: Download) -> PostingRow:
    is_html = "html" in page.content_type
    rows = _rows(page.body, "posting.html" if is_html else "posting.txt")
    if not rows:
        raise Unfetchable(Cause.SHELL if is_html else Cause.UNREADABLE)
    if len({row.text for row in rows}) > 1:
        # A posting's page may describe similar jobs too.
        rows = [row for row in rows if _same_page(row.url, page.url)]
        if len(rows) != 1:
            raise Unfetchable(Cause.MANY_JOBS)
    return rows[0]


def _same_page(stated: str, reached: str) -> bool:
    return stated.rstrip("/") in (reached.rstrip("/"), reached.partition("?")[0].rstrip("/"))


def _rows(data: bytes, name: str) -> list[PostingRow]:
    try:
        return [row for row in islice(read_postings(data, name), _MOST_ROWS) if row.text]
    except UnreadablePostings:
        return []
