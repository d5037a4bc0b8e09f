"""HTML as plain text, with a line for each block and a dash for each list item."""

import html
import re
from collections.abc import Iterator

from lxml import etree
from lxml.etree import _Element as Element

from skillmemory.language.typed import tidy

MAX_TAGS = 500_000

_MOST_ESCAPES = 4
_WEIGHT_OF_A_TAG = 20
_ENDLESS_NUMBER = re.compile(r"&#\d{100,};?")
_TAG_NAME = r"/?(?:p|div|br|ul|ol|li|h[1-6]|span|strong|b|em|a|table)\b"
_TAG = re.compile(f"<{_TAG_NAME}", re.IGNORECASE)
_ESCAPED_TAG = re.compile(f"&(?:amp;){{0,3}}lt;{_TAG_NAME}", re.IGNORECASE)
_NOT_SHOWN = {"script", "style", "template", "svg", "head", "noscript", "iframe"}
_BLOCKS = {
    *("p", "div", "br", "hr", "ul", "ol", "li", "dl", "dt", "dd", "table", "tr", "blockquote"),
    *("h1", "h2", "h3", "h4", "h5", "h6", "section", "article", "header", "footer", "main", "pre"),
}
_CELLS = {"td", "th"}
_ITEM = "\x00"
_ITEM_START = re.compile(rf"(?:{_ITEM}\s*)+")
_SPACES = re.compile(r"\s+")

_ATTRIBUTES = r"(?:\s[^<>]{0,2000})?/?>"
# Only HTML's own tags go, so that "List<T>" and "<5 years" stay.
_BLOCK_TAG = re.compile(
    r"</?(?:p|div|br|hr|ul|ol|li|dl|dt|dd|h[1-6]|tr|table|tbody|thead|section|article|header"
    rf"|footer|blockquote|pre|body|html|head|main|script|style){_ATTRIBUTES}",
    re.IGNORECASE,
)
_INLINE_TAG = re.compile(
    rf"</?(?:a|b|i|u|em|strong|span|font|small|center|sub|sup|code|mark|img|meta|o:p){_ATTRIBUTES}",
    re.IGNORECASE,
)
_CELL_TAG = re.compile(rf"</?t[dh]{_ATTRIBUTES}", re.IGNORECASE)
_ITEM_TAG = re.compile(rf"<li{_ATTRIBUTES}\s*(?:<p{_ATTRIBUTES})?", re.IGNORECASE)
_HIDDEN = re.compile(r"<(script|style)\b[^<>]{0,500}>[^<]*</\1>|<!--[^<>]*-->", re.IGNORECASE)


def parse(markup: str) -> Element:
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    root = etree.fromstring(tidy(markup.replace("\ufeff", "")).encode() or b" ", parser)
    return etree.Element("html") if root is None else root


def html_to_text(markup: str) -> str:
    """Boards escape their HTML as entities, sometimes twice."""
    for _ in range(_MOST_ESCAPES):
        if len(_ESCAPED_TAG.findall(markup)) <= len(_TAG.findall(markup)):
            break
        markup = unescape(markup)
    if markup.count("<") > MAX_TAGS:
        return markup  # Its length will have it refused.
    return text_of(parse(markup)) if _TAG.search(markup) else unescape(markup).strip()


def strip_tags(text: str, inline: str = "") -> str:
    """For text with stray tags, whose own line breaks count. `inline` replaces the likes of <b>."""
    text = _ITEM_TAG.sub("\n- ", _HIDDEN.sub("", text))
    return _INLINE_TAG.sub(inline, _CELL_TAG.sub(" ", _BLOCK_TAG.sub("\n", text)))


def unescape(text: str) -> str:
    """Python's own fails on a character's number that has thousands of digits."""
    return html.unescape(_ENDLESS_NUMBER.sub("\ufffd", text))


def text_of(element: Element) -> str:
    text = _ITEM_START.sub("- ", "".join(_pieces(element)))
    lines = (" ".join(line.split()) for line in text.split("\n"))
    return "\n".join(line for line in lines if line.strip("- "))


def weight_of(root: Element) -> int:
    """The work of asking every element for its text: what lies deep is gone over many times."""
    weight = depth = 0
    for event, element in etree.iterwalk(root, events=("start", "end")):
        depth += 1 if event == "start" else -1
        if event == "start":
            text = "" if element.tag in ("script", "style") else element.text or ""
            weight += depth * (_WEIGHT_OF_A_TAG + len(text) + len(element.tail or ""))
    return weight


def _pieces(root: Element) -> Iterator[str]:
    keeps_lines = [False]
    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        tag = element.tag
        edge = "\n" if tag in _BLOCKS else " " if tag in _CELLS else ""
        if event == "end":
            keeps_lines.pop()
            yield edge + ("" if element is root else _spaced(element.tail, keeps_lines[-1]))
            continue
        keeps_lines.append(keeps_lines[-1] or tag == "pre" or "pre-" in element.get("style", ""))
        if tag in _NOT_SHOWN:
            walk.skip_subtree()
        else:
            yield edge + (_ITEM if tag == "li" else "") + _spaced(element.text, keeps_lines[-1])


def _spaced(text: str | None, keeps_lines: bool) -> str:
    return (text or "") if keeps_lines else _SPACES.sub(" ", text or "")
