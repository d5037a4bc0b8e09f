"""Turn a pasted, scraped or exported posting into plain text, one thought to a line."""

import html
import re

from ftfy import fix_encoding

from interviews.postings.extraction.line_breaks import restore_line_breaks
from skillmemory.language.composing import composed

_MOST_PASSES = 12

_ATTRIBUTES = r"(?:\s[^<>]{0,2000})?/?>"
# Only HTML's own tags go, so that "List<T>" and "<5 years" stay.
_BLOCK_TAG = re.compile(
    r"</?(?:p|div|br|hr|ul|ol|li|dl|dt|dd|h[1-6]|tr|table|tbody|thead|section|article|header"
    rf"|footer|blockquote|pre|body|html|head|main|script|style){_ATTRIBUTES}",
    re.IGNORECASE,
)
_INLINE_TAG = re.compile(
    rf"</?(?:a|b|i|u|em|strong|span|font|small|sub|sup|code|mark|img|meta|o:p){_ATTRIBUTES}",
    re.IGNORECASE,
)
_CELL_TAG = re.compile(rf"</?t[dh]{_ATTRIBUTES}", re.IGNORECASE)
_ITEM_TAG = re.compile(rf"<li{_ATTRIBUTES}\s*(?:<p{_ATTRIBUTES})?", re.IGNORECASE)
_HIDDEN = re.compile(r"<(script|style)\b[^<>]{0,500}>[^<]*</\1>|<!--[^<>]*-->", re.IGNORECASE)
# The semicolon is needed: "R&D&copywriting" holds no copyright sign.
_ENTITY = re.compile(r"&(?:amp;)*(#\d{1,7}|#[xX][\da-fA-F]{1,6}|[a-zA-Z]\w{1,30});")

_ESCAPE = re.compile(r"(?<!\\)\\+([-!\"#$%&'()*+,./:;<=>?@\[\]^_`{|}~])")
_BOLD_THEN_BULLET = re.compile(r"(?<=[^\s*])\*\*\* ")
_BOLD = re.compile(r"\*{2,}")
_HEADING_MARK = re.compile(r"^(?:#{1,6} +)+", re.MULTILINE)

_NEWLINE = re.compile(r"\r\n?|[\v\f\u2028\u2029]")
_WINDOWS_1252 = re.compile(r"[\x80-\x9f]")
_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u2060\ufeff\ud800-\udfff]")
_SPACES = re.compile(r"[^\S\n]+")
_BLANK_LINES = re.compile(r"\n{3,}")


def clean_posting(raw: str) -> str:
    """Cleaning repeats until nothing changes, since exports nest one escape inside another."""
    text = raw
    for _ in range(_MOST_PASSES):
        cleaned = _tidy(restore_line_breaks(_without_markdown(_without_html(_decoded(text)))))
        if cleaned == text:
            break
        text = cleaned
    return text


def _decoded(text: str) -> str:
    text = _NEWLINE.sub("\n", _INVISIBLE.sub("", text if text.isascii() else _repaired(text)))
    return composed(text)


def _repaired(text: str) -> str:
    lines = (line if line.isascii() else fix_encoding(line) for line in text.split("\n"))
    return _WINDOWS_1252.sub(_as_windows_1252, "\n".join(lines))


def _as_windows_1252(control: re.Match[str]) -> str:
    return control[0].encode("latin-1").decode("cp1252", errors="ignore")


def _without_html(text: str) -> str:
    text = _ENTITY.sub(lambda entity: html.unescape(f"&{entity[1]};"), text)
    text = _ITEM_TAG.sub("\n- ", _HIDDEN.sub("", text))
    return _INLINE_TAG.sub("", _CELL_TAG.sub(" ", _BLOCK_TAG.sub("\n", text)))


def _without_markdown(text: str) -> str:
    text = _BOLD_THEN_BULLET.sub("\n* ", _ESCAPE.sub(r"\1", text))
    return _HEADING_MARK.sub("", _BOLD.sub("", text))


def _tidy(text: str) -> str:
    lines = (line.strip() for line in _SPACES.sub(" ", text).split("\n"))
    return _BLANK_LINES.sub("\n\n", "\n".join(lines)).replace("\n\n- ", "\n- ").strip()
