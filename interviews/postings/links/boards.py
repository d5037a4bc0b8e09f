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
_GREENHOUSE_SCRIPT = re.compile(rb"greenhouse\.io/embed/job_board(?:/js)?\?for=([\w-]+)")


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
    """An employer's own `page` may name the Greenhouse board that it embeds."""
    place, query = _place(url), dict(parse_qsl(urlsplit(url).query))
    if _GREENHOUSE_FRAME.fullmatch(place):
        place = f"boards.greenhouse.io/{query.get('for', '')}/jobs/{query.get('token', '')}"
    elif "gh_jid" in query and (script := _GREENHOUSE_SCRIPT.search(page)):
        place = f"boards.greenhouse.io/{script[1].decode()}/jobs/{query['gh_jid']}"
    for pattern, api in _APIS.items():
        if found := re.fullmatch(f"{pattern}(?:/.*)?", place):
            return BoardJob(api.format_map(found.groupdict()), found["job"].lower())
    return None


def is_front_page(url: str) -> bool:
    return bool(_FRONT_PAGE.fullmatch(_place(url)))


def _place(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.hostname}{parts.path}"
