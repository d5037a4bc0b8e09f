"""HTML as plain text, with a line for each block and a dash for each list item."""

import html
import re
from collections.abc import Iterator

from lxml import etree
from lxml.etree import _Element as Element

from skillmemory.language.typed import tidy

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


def parse(markup: str) -> Element:
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    root = etree.fromstring(tidy(markup.replace("\ufeff", "")).encode() or b" ", parser)
    return etree.Element("html") if root is None else root


def html_to_text(markup: str) -> str:
    """Boards escape their HTML as entities, sometimes twice."""
    while len(_ESCAPED_TAG.findall(markup)) > len(_TAG.findall(markup)):
        markup = html.unescape(markup)
    return text_of(parse(markup)) if _TAG.search(markup) else html.unescape(markup).strip()


def text_of(element: Element) -> str:
    text = _ITEM_START.sub("- ", "".join(_pieces(element, keeps_lines=False)))
    lines = (" ".join(line.split()) for line in text.split("\n"))
    return "\n".join(line for line in lines if line.strip("- "))


def _pieces(element: Element, keeps_lines: bool) -> Iterator[str]:
    if element.tag in _NOT_SHOWN:
        return
    keeps_lines = keeps_lines or element.tag == "pre" or "pre-" in element.get("style", "")
    edge = "\n" if element.tag in _BLOCKS else " " if element.tag in _CELLS else ""
    yield edge + (_ITEM if element.tag == "li" else "") + _spaced(element.text, keeps_lines)
    for child in element:
        yield from _pieces(child, keeps_lines)
        yield _spaced(child.tail, keeps_lines)
    yield edge


def _spaced(text: str | None, keeps_lines: bool) -> str:
    return (text or "") if keeps_lines else _SPACES.sub(" ", text or "")
