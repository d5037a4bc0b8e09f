"""A posting as it comes in, checked against the limits and not yet stored."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self
from urllib.parse import parse_qsl, urlsplit

from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from interviews.postings.extraction import clean_posting
from interviews.postings.models import MAX_POSTING_LENGTH, MAX_TITLE_LENGTH, MAX_URL_LENGTH
from skillmemory.language.folding import words
from skillmemory.language.typed import one_line, tidy

PARTS = ("text", "title", "company", "url")
DIGESTS = ("digest", "text_digest", "link_digest", "names_digest")

_TRACKING = re.compile(
    r"utm_.*|trk.*|tracking_?id|refid|gh_src|lever-.*|[a-z]+clid|ebp|lipi",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Arrival:
    """Its text is empty when only a link or a title came."""

    text: str
    title: str = ""
    company: str = ""
    url: str = ""
    # From `details_in`. They do not tell one job from another.
    details: Mapping[str, str] = field(default_factory=dict, compare=False, kw_only=True)

    @classmethod
    def checked(
        cls,
        text: str,
        title: str = "",
        company: str = "",
        url: str = "",
        details: Mapping[str, str] | None = None,
    ) -> Self:
        cleaned, names = _checked_text(text), (_checked_name(title), _checked_name(company))
        return cls(cleaned, *names, _link(url), details=details or {})

    @cached_property
    def text_words(self) -> tuple[str, ...]:
        return words(self.text)

    @cached_property
    def digest(self) -> str:
        parts = [self.text_words, words(self.title), words(self.company)]
        return _digest(parts if self.text else [*parts, self.url])

    @cached_property
    def text_digest(self) -> str:
        return _digest(self.text_words) if self.text else ""

    @cached_property
    def link_digest(self) -> str:
        return _digest(_page_at(self.url)) if self.url else ""

    @cached_property
    def names_digest(self) -> str:
        return (
            _digest([words(self.title), words(self.company)]) if self.title and self.company else ""
        )

    def mark_of(self, part: str) -> str:
        """A digest of its "text", "url", "title" or "company"; empty if it has none."""
        if part in ("text", "url"):
            return self.text_digest if part == "text" else self.link_digest
        return _digest([part, words(name)]) if (name := getattr(self, part)) else ""

    @cached_property
    def marks(self) -> frozenset[str]:
        """What it can be known by later, whole or in part, without keeping its words."""
        return frozenset([self.digest, self.names_digest, *map(self.mark_of, PARTS)]) - {""}

    @property
    def fields(self) -> dict[str, str]:
        return {name: getattr(self, name) for name in (*PARTS, *DIGESTS)}


def is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    is_plain = url.isprintable() and " " not in url and len(url) <= MAX_URL_LENGTH
    return is_plain and parts.scheme in ("http", "https") and bool(parts.hostname)


def _page_at(url: str) -> object:
    """What two links to one page share. A fragment stays, as some sites put the job's id there."""
    parts = urlsplit(url)
    query = sorted(pair for pair in parse_qsl(parts.query) if not _TRACKING.fullmatch(pair[0]))
    return parts.netloc.lower().removeprefix("www."), parts.path.rstrip("/"), query, parts.fragment


def length_problem(raw: str) -> str:
    if len(raw) <= MAX_POSTING_LENGTH:
        return ""
    message = _("A posting can have %(limit)d characters at most; this one has %(count)d.")
    return message % {"limit": MAX_POSTING_LENGTH, "count": len(raw)}


def _checked_text(raw: str) -> str:
    if problem := length_problem(raw):
        raise Refusal(problem)
    text = clean_posting(tidy(raw))
    return text if any(map(str.isalnum, text)) else ""


def _checked_name(name: str) -> str:
    if len(name := one_line(name)) > MAX_TITLE_LENGTH:
        message = _("A title or a company’s name can have %(limit)d characters at most.")
        raise Refusal(message % {"limit": MAX_TITLE_LENGTH})
    return name


def _link(url: str) -> str:
    if (url := url.strip()) and not is_web_address(url):
        raise Refusal(_("That is not a web address. It should start with https://."))
    return url


def _digest(parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()
