"""From a link to its posting: a board's API if it has one, else the page."""

import re
from contextlib import suppress
from itertools import islice
from urllib.parse import urlsplit

from interviews.postings.arrivals import Arrival
from interviews.postings.extraction import clean_posting
from interviews.postings.extraction.sections import asks_for_something
from interviews.postings.facts.details import details_in
from interviews.postings.files import (
    ClosedJob,
    NotAPosting,
    PostingRow,
    UnreadablePostings,
    read_postings,
)
from interviews.postings.hiring import speaks_of_one_job
from interviews.postings.models import MAX_POSTING_LENGTH, MAX_TITLE_LENGTH

from .boards import BoardJob, board_job, frame_for, is_embedded, is_front_page
from .downloads import Download, download
from .problems import Cause, Unfetchable

_SIGN_IN = re.compile(r"/(?:log-?in|sign[-_]?in|authwall|checkpoint|sso)(?:[/.]|$)", re.IGNORECASE)
_JOB_NUMBER = re.compile(r"\d{4,}")
_UNDER_JOBS = re.compile(
    r"/(?:jobs?|careers?|vacanc(?:y|ies)|positions?|empleos?|ofertas?|vacantes?|trabajos?)[^/]*/.",
    re.IGNORECASE,
)
_MOST_ROWS = 50


def read_link(url: str) -> Arrival:
    """Raises `Unfetchable`. The arrival keeps the link as it was given."""
    row = _from_board_or_page(url)
    text = clean_posting(row.text)
    if len(text) > MAX_POSTING_LENGTH:
        raise Unfetchable(Cause.TOO_BIG)
    title, company = row.title[:MAX_TITLE_LENGTH], row.company[:MAX_TITLE_LENGTH]
    arrival = Arrival.checked(text, title, company, url, details_in(row.fields))
    if not arrival.text:
        raise Unfetchable(Cause.UNREADABLE)
    return arrival


def _from_board_or_page(url: str) -> PostingRow:
    if not (job := board_job(url)):
        return _from_employer(url) if is_embedded(url) else _from_page(url)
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
    # A short link may turn out to stand for a board's, or for an employer's page that embeds one.
    if (job := board_job(page.url)) and job != board_job(url):
        with suppress(Unfetchable):
            return _from_board(job)
    if not job and is_embedded(page.url):
        return _embedded_in(page, page.url)
    _check_destination(url, page.url)
    return _only_posting(page, is_elsewhere=_lost_its_job(url, page.url))


def _from_employer(url: str) -> PostingRow:
    """The link names a job on a board, which may answer even if the employer's site does not."""
    try:
        page = download(url)
    except Unfetchable as by_page:
        if by_page.cause in (Cause.WALLED, Cause.GONE):
            with suppress(Unfetchable):
                if job := _looked_up(url):
                    return _from_board(job)
        raise
    return _embedded_in(page, url)


def _embedded_in(page: Download, url: str) -> PostingRow:
    """The page around the job counts only if it shows a posting."""
    cause = Cause.EMBEDDED
    try:
        if job := board_job(page.url) or board_job(url, page.body) or _looked_up(url):
            return _from_board(job)
    except Unfetchable as by_board:
        cause = Cause.GONE if by_board.cause is Cause.GONE else cause
    try:
        return _only_posting(page, is_elsewhere=True)
    except Unfetchable:
        raise Unfetchable(Cause.WALLED if _is_sign_in(page.url) else cause) from None


def _is_sign_in(url: str) -> bool:
    return bool(_SIGN_IN.search(urlsplit(url).path))


def _looked_up(url: str) -> BoardJob | None:
    return board_job(download(frame).url) if (frame := frame_for(url)) else None


def _lost_its_job(asked: str, reached: str) -> bool:
    """A closed job's link leads up to the list, or away from the jobs and without its number."""
    before, after = (urlsplit(url).path.rstrip("/") for url in (asked, reached))
    numbers = _JOB_NUMBER.findall(before)
    is_unnumbered = bool(numbers) and not any(number in reached for number in numbers)
    return before.startswith(f"{after}/") or (is_unnumbered and not _UNDER_JOBS.search(after))


def _check_destination(asked: str, reached: str) -> None:
    """Sites answer 200 from a sign-in form or their front page, in place of the posting."""
    before, after = urlsplit(asked).path.strip("/"), urlsplit(reached)
    if _is_sign_in(reached):
        raise Unfetchable(Cause.WALLED)
    if is_front_page(reached):
        raise Unfetchable(Cause.GONE if board_job(asked) else Cause.MANY_JOBS)
    if before and not after.path.strip("/") and not after.query:
        raise Unfetchable(Cause.GONE)


def _only_posting(page: Download, *, is_elsewhere: bool) -> PostingRow:
    is_html = "html" in page.content_type
    try:
        rows = _rows(page.body, "posting.html" if is_html else "posting.txt")
    except NotAPosting as other:
        is_gone = is_elsewhere or isinstance(other, ClosedJob)
        raise Unfetchable(Cause.GONE if is_gone else Cause.MANY_JOBS) from None
    if not rows:
        raise Unfetchable(Cause.SHELL if is_html else Cause.UNREADABLE)
    if len({row.text for row in rows}) > 1:
        # A posting's page may describe similar jobs too.
        rows = [row for row in rows if _same_page(row.url, page.url)]
        if len(rows) != 1:
            raise Unfetchable(Cause.GONE if is_elsewhere else Cause.MANY_JOBS)
    if is_elsewhere and is_html and not _is_surely_a_posting(page, rows[0]):
        raise Unfetchable(Cause.GONE)
    return rows[0]


def _is_surely_a_posting(page: Download, row: PostingRow) -> bool:
    text = clean_posting(row.text)
    return b"JobPosting" in page.body or asks_for_something(text) or speaks_of_one_job(text)


def _same_page(stated: str, reached: str) -> bool:
    return stated.rstrip("/") in (reached.rstrip("/"), reached.partition("?")[0].rstrip("/"))


def _rows(data: bytes, name: str) -> list[PostingRow]:
    try:
        return [row for row in islice(read_postings(data, name), _MOST_ROWS) if row.text]
    except NotAPosting:
        raise
    except UnreadablePostings:
        return []
