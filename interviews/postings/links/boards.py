"""Know a Greenhouse, Lever or Ashby address, and where its public API has the posting."""

import json
import re
from dataclasses import dataclass
from urllib.parse import parse_qsl, urlsplit

from .problems import Cause, Unfetchable

_BOARD = r"(?P<board>\w[\w.%-]*)"
_UUID = r"(?P<job>[\da-fA-F-]{36})"
_GREENHOUSE = r"(?:job-)?boards\.(?:eu\.)?greenhouse\.io"
_LEVER = r"jobs\.(?P<region>(?:eu\.)?)lever\.co"
_ASHBY = r"jobs\.ashbyhq\.com"

# Greenhouse has one API for both of its regions; Lever has two.
_APIS = {
    rf"{_GREENHOUSE}/{_BOARD}/jobs/(?P<job>[0-9]+)": (
        "https://boards-api.greenhouse.io/v1/boards/{board}/jobs/{job}"
    ),
    rf"{_LEVER}/{_BOARD}/{_UUID}": "https://api.{region}lever.co/v0/postings/{board}/{job}",
    rf"{_ASHBY}/{_BOARD}/{_UUID}": "https://api.ashbyhq.com/posting-api/job-board/{board}",
}
_FRONT_PAGE = re.compile(rf"(?:{_GREENHOUSE}|{_LEVER}|{_ASHBY})/(?:embed/job_board|{_BOARD})/?")
_GREENHOUSE_FRAME = re.compile(rf"{_GREENHOUSE}/embed/job_app/?")
_FRAME_BY_ID = "https://boards.greenhouse.io/embed/job_app?token={job}"
# By the parameter that holds a job's id on an employer's site: how a page may name its board,
# and the job's place there.
_EMBEDS = {
    "gh_jid": (
        r"greenhouse\.io/(?:embed/job_\w+(?:/js)?\?(?:[^\s\"'<>]{0,200}?[&;])?for="
        r"|v1/boards/|(?=[\w-]+/jobs/))([\w-]+)",
        "boards.greenhouse.io/{board}/jobs/{job}",
    ),
    "ashby_jid": (
        r"(?:jobs\.ashbyhq\.com|ashbyhq\.com/posting-api/job-board)/(?!api/)(\w[\w.%-]*)",
        "jobs.ashbyhq.com/{board}/{job}",
    ),
}


@dataclass(frozen=True)
class BoardJob:
    api_url: str
    job_id: str

    def picked_from(self, answer: bytes) -> bytes:
        """The JSON of this job alone, since Ashby only lists a whole board."""
        try:
            value = json.loads(answer)
            jobs = value.get("jobs") or value.get("jobPostings") or [value]
            ours = [job for job in jobs if str(job.get("id")).lower() == self.job_id]
        except (ValueError, RecursionError, AttributeError, TypeError) as error:
            raise Unfetchable(Cause.UNREADABLE) from error
        if not ours:
            raise Unfetchable(Cause.GONE)
        return json.dumps(ours[0]).encode()


def board_job(url: str, page: bytes = b"") -> BoardJob | None:
    """An employer's own `page` may name the board that it embeds."""
    place, query = _place(url), _query(url)
    if _GREENHOUSE_FRAME.fullmatch(place):
        place = f"boards.greenhouse.io/{query.get('for', '')}/jobs/{query.get('token', '')}"
    for parameter, (naming, at_board) in _EMBEDS.items():
        if parameter in query and (named := re.search(naming.encode(), page.replace(b"\\/", b"/"))):
            place = at_board.format(board=named[1].decode(), job=query[parameter])
    for pattern, api in _APIS.items():
        if found := re.fullmatch(f"{pattern}(?:/.*)?", place):
            return BoardJob(api.format_map(found.groupdict()), found["job"].lower())
    return None


def is_embedded(url: str) -> bool:
    return not _EMBEDS.keys().isdisjoint(_query(url))


def frame_for(url: str) -> str:
    """Where Greenhouse is asked for a job by its id alone. It redirects, naming the board."""
    job = _query(url).get("gh_jid", "")
    return _FRAME_BY_ID.format(job=job) if re.fullmatch("[0-9]+", job) else ""


def is_front_page(url: str) -> bool:
    return bool(_FRONT_PAGE.fullmatch(_place(url)))


def _query(url: str) -> dict[str, str]:
    return dict(parse_qsl(urlsplit(url).query))


def _place(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.hostname}{parts.path}"
