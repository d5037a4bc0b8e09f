"""Turn a pasted, scraped or exported posting into plain text, one thought to a line."""

import re

from interviews.documents.garbling import repaired
from interviews.documents.markup import strip_tags
from interviews.postings.extraction.line_breaks import restore_line_breaks
from skillmemory.language.composing import composed

_MOST_PASSES = 12

_ESCAPE = re.compile(r"(?<!\\)\\+([-!\"#$%&'()*+,./:;<=>?@\[\]^_`{|}~])")
_BOLD_THEN_BULLET = re.compile(r"(?<=[^\s*])\*\*\* ")
_BOLD = re.compile(r"\*{2,}")
_HEADING_MARK = re.compile(r"^(?:#{1,6} +)+", re.MULTILINE)

_NEWLINE = re.compile(r"\r\n?|[\v\f\u2028\u2029]")
_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u2060\ufeff\ud800-\udfff]")
_SPACES = re.compile(r"[^\S\n]+")
_BLANK_LINES = re.compile(r"\n{3,}")


def clean_posting(raw: str) -> str:
    """Cleaning repeats until nothing changes, since exports nest one escape inside another."""
    text = raw
    for _ in range(_MOST_PASSES):
        cleaned = _tidy(restore_line_breaks(_without_markdown(strip_tags(_decoded(text)))))
        if cleaned == text:
            break
        text = cleaned
    return text


def _decoded(text: str) -> str:
    return composed(_NEWLINE.sub("\n", _INVISIBLE.sub("", repaired(text))))


def _without_markdown(text: str) -> str:
    text = _BOLD_THEN_BULLET.sub("\n* ", _ESCAPE.sub(r"\1", text))
    return _HEADING_MARK.sub("", _BOLD.sub("", text))


def _tidy(text: str) -> str:
    lines = (line.strip() for line in _SPACES.sub(" ", text).split("\n"))
    return _BLANK_LINES.sub("\n\n", "\n".join(lines)).replace("\n\n- ", "\n- ").strip()
