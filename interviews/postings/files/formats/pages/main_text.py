"""What a page without structured data shows: its posting, less the site around it."""

import re
from collections.abc import Iterator

from lxml.etree import _Element as Element

from interviews.documents.markup import text_of
from skillmemory.language.folding import label_key

from ...values import as_link, as_name

_FURNITURE_TAGS = {"nav", "footer", "aside", "button", "select", "dialog", "label", "textarea"}
_FURNITURE_NAMES = re.compile(
    r"(?<![a-z])(?:cookies?|consent|modal|similar|related|recommended|share|breadcrumbs?|navbar"
    r"|navigation|menu|footer|newsletter|sign-?in|login|right-rail)(?![a-z])",
    re.IGNORECASE,
)
_EMPLOYER_NAMES = re.compile(r"(?:company|org|employer)[-_]?name|(?:^| )company(?: |$)", re.I)
_SUBDOMAIN = re.compile(r"https?://(?!jobs|careers|empleo|trabaj)([\w-]+)\.[\w-]{4,}\.")
_NOT_DISPLAYED = re.compile(r"display: *none")
_LONGEST_NAME = 100
_LONGEST_TITLE = 2_000
_FEWEST_WORDS = 8
_FEWEST_WORDS_BESIDE_SCRIPTS = 25


def title(page: Element) -> str:
    """The heading, unless it is only the site's name and the page's title says more."""
    stated = _meta(page, "og:title") or as_name(page.findtext(".//title") or "")
    site = _meta(page, "og:site_name")
    headings = [as_name(text_of(heading)) for heading in page.iter("h1")]
    headings = [heading for heading in headings if heading and heading != site]
    confirmed = [heading for heading in headings if heading in stated[:_LONGEST_TITLE]]
    return next(iter(confirmed or headings), stated)


def company(page: Element) -> str:
    labelled = (e for e in page.iter() if _EMPLOYER_NAMES.search(e.get("class", "")))
    names = (as_name(text_of(element)) for element in labelled)
    return next((name for name in names if 0 < len(name) <= _LONGEST_NAME), "") or _tenant(page)


def _tenant(page: Element) -> str:
    """Hosted career sites give each employer a subdomain, which a heading then repeats."""
    subdomain = _SUBDOMAIN.match(address(page))
    headings = (as_name(text_of(heading)) for heading in page.iter("h2", "h3"))
    return next((h for h in headings if subdomain and label_key(h) == label_key(subdomain[1])), "")


def address(page: Element) -> str:
    canonical = page.find(".//link[@rel='canonical']")
    stated = "" if canonical is None else canonical.get("href", "")
    return as_link(stated) or as_link(_meta(page, "og:url"))


def text(page: Element) -> str:
    """Empties the page's furniture. Gives nothing for a shell that scripts were meant to fill."""
    has_scripts = page.find(".//script") is not None
    content = _content(page)
    _drop_furniture(content, _prose_length(content))
    found = text_of(content)
    fewest = _FEWEST_WORDS_BESIDE_SCRIPTS if has_scripts else _FEWEST_WORDS
    return found if len(found.split()) >= fewest else ""


def _meta(page: Element, name: str) -> str:
    tag = page.find(f".//meta[@property='{name}']")
    return "" if tag is None else as_name(tag.get("content", ""))


def _content(page: Element) -> Element:
    main = page.find(".//main")
    return page if main is None or _prose_length(main) * 3 < _prose_length(page) else main


def _drop_furniture(parent: Element, whole: int) -> None:
    """Whatever holds most of the page stays, for sites wrap it all in "has-menu" or a modal."""
    for child in parent:
        if _is_furniture(child) and _prose_length(child) * 2 <= whole:
            child.text = ""
            del child[:]
        else:
            _drop_furniture(child, whole)


def _is_furniture(element: Element) -> bool:
    return bool(
        element.tag in _FURNITURE_TAGS
        or "hidden" in element.attrib
        or _NOT_DISPLAYED.search(element.get("style", ""))
        or _FURNITURE_NAMES.search(f"{element.get('id', '')} {element.get('class', '')}")
        or (element.tag in ("ul", "header") and _is_mostly_links(element))
    )


def _is_mostly_links(element: Element) -> bool:
    return _prose_length(element) * 4 < len(text_of(element))


def _prose_length(element: Element) -> int:
    return len(text_of(element)) - sum(len(text_of(link)) for link in _outermost_links(element))


def _outermost_links(root: Element) -> Iterator[Element]:
    unseen = [root]
    while unseen:
        if (element := unseen.pop()).tag == "a":
            yield element
        else:
            unseen.extend(element)
