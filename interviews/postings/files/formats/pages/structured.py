"""schema.org `JobPosting` items, as JSON-LD or microdata."""

import re
from collections.abc import Iterator
from contextlib import suppress

from lxml.etree import _Element as Element

from interviews.documents.json_syntax import check_bulk, parse_first
from interviews.documents.markup import text_of, unescape

from ..boards import Item, is_job_posting

_BACKSLASH = re.compile(r'(\\(?:["\\/bfnrt]|u[\da-fA-F]{4}))|\\')
_OPENING_BRACKET = re.compile(r"(?:(?<!CDATA)\[\s*)?\{")
_DEEPEST = 8
_MOST_NAMES = 3


def job_postings(page: Element) -> list[Item]:
    linked = _distinct(_from_json_ld(page))
    if any(item.get("description") for item in linked):
        return linked
    return _distinct(_from_microdata(page)) or linked


def _distinct(items: Iterator[Item]) -> list[Item]:
    return list({repr(item): item for item in items}.values())


def _from_json_ld(page: Element) -> Iterator[Item]:
    for script in page.iter("script"):
        if "ld+json" in script.get("type", "").lower():
            yield from _nested_postings(_parsed(script.text or ""), depth=0)


def _parsed(block: str) -> object:
    """Sites write these blocks with string templates, so many are not quite JSON."""
    start = _OPENING_BRACKET.search(block)
    if not start:
        return None
    check_bulk(block)
    repaired = _BACKSLASH.sub(lambda found: found[1] or "", block[start.start() :])
    for attempt in (repaired, unescape(repaired)):
        with suppress(ValueError, RecursionError):
            return parse_first(attempt)
    return None


def _nested_postings(value: object, depth: int) -> Iterator[Item]:
    if isinstance(value, dict) and is_job_posting(value):
        yield value
    elif isinstance(value, dict | list) and depth < _DEEPEST:
        for child in value.values() if isinstance(value, dict) else value:
            yield from _nested_postings(child, depth + 1)


def _from_microdata(page: Element) -> Iterator[Item]:
    for scope in page.iterfind(".//*[@itemtype]"):
        if "JobPosting" in scope.get("itemtype", ""):
            yield _properties(scope) | {"@type": "JobPosting"}


def _properties(scope: Element, depth: int = 0) -> Item:
    item: Item = {}
    descriptions = []
    for element in _own_properties(scope):
        value = _value(element, depth)
        # Scopes that each had two names would double at every level.
        for name in element.get("itemprop", "").split()[: 1 if _is_scope(element) else _MOST_NAMES]:
            item.setdefault(name, value)
            if name == "description":
                descriptions.append(value)
    return item | {"description": "\n".join(map(str, descriptions))} if descriptions[1:] else item


def _own_properties(parent: Element) -> Iterator[Element]:
    for child in parent:
        if child.get("itemprop"):
            yield child
        if not _is_scope(child):
            yield from _own_properties(child)


def _is_scope(element: Element) -> bool:
    return "itemscope" in element.attrib or "itemtype" in element.attrib


def _value(element: Element, depth: int) -> object:
    if _is_scope(element) and depth < _DEEPEST:
        return _properties(element, depth + 1) or text_of(element)
    link = element.get("href") if element.get("itemprop") == "url" else None
    return element.get("content") or link or text_of(element)
