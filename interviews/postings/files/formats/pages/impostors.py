"""Know the pages that stand where a posting was expected: lists of jobs, and closure notices."""

import re
from collections import defaultdict

from lxml.etree import _Element as Element

from interviews.documents.markup import text_of
from interviews.postings.extraction.sections import asks_for_something
from skillmemory.language.folding import words

from ...errors import ClosedJob, ListOfJobs
from ...vocabulary import begins_with, phrases

_TITLE_PARTS = re.compile(r" [-–—] |[|·:]")
_CARD_TAGS = ("a", "li", "tr", "div", "article", "section")
_FEWEST_CARDS = 3
_FEWEST_WORDS_BESIDE_CARDS = 25
_LONGEST_CARD = 800
_LINES_ABOVE_A_LINK = 3
_LONGEST_NOTICE = 5_000
_LONGEST_TITLE = 300


def check(page: Element, title: str, text: str) -> None:
    """For a page without structured data, less its furniture."""
    cards = _cards(page)
    in_cards = {line for card in cards for line in card.split("\n")}
    rest = "\n".join(line for line in text.split("\n") if line not in in_cards)
    is_mostly_cards, is_titled = len(rest) * 3 < len(text), _names_a_list(title[:_LONGEST_TITLE])
    if is_mostly_cards and is_titled:
        raise ListOfJobs
    # A list's filters have headings such as "Experience" too.
    if asks_for_something(rest, _FEWEST_WORDS_BESIDE_CARDS if is_mostly_cards else 1):
        return
    if says_closed(f"{title}\n{rest}"):
        raise ClosedJob
    if is_mostly_cards or is_titled:
        raise ListOfJobs


def says_closed(text: str) -> bool:
    """ "Open until the position is filled" says the opposite."""
    for sentence in re.split(r"[\n.!?]", text[:_LONGEST_NOTICE]):
        said = words(sentence)
        spelt = f" {' '.join(said)} "
        if phrases("conditionals").isdisjoint(zip(said, strict=True)) and any(
            f" {' '.join(notice)} " in spelt for notice in phrases("closed_notices")
        ):
            return True
    return False


def _names_a_list(title: str) -> bool:
    """Only its first part counts, since the site's name follows a posting's title too."""
    said = words(_TITLE_PARTS.split(title)[0])
    is_counted = bool(said) and said[0].isdigit()
    said = tuple(word for word in said if not word.isdigit())
    if said in phrases("list_titles") or said[-1:] in phrases("list_endings"):
        return True
    starts = range(len(said) if is_counted else 1)
    return any(begins_with("list_openings", said[start:]) for start in starts)


def _cards(page: Element) -> list[str]:
    """The texts of the longest run of like siblings, each headed by a link of its own."""
    runs: dict[tuple[Element | None, str], dict[str, str]] = defaultdict(dict)
    for element in page.iter(*_CARD_TAGS):
        if len(text := text_of(element)) <= _LONGEST_CARD and (link := _lead(element, text)):
            runs[element.getparent(), element.tag][link] = text
    lists = [list(run.values()) for run in runs.values() if len(run) >= _FEWEST_CARDS]
    return max(lists, key=lambda cards: sum(map(len, cards)), default=[])


def _lead(element: Element, text: str) -> str:
    lines = [line.removeprefix("- ") for line in text.split("\n")[:_LINES_ABOVE_A_LINK]]
    for link in element.iter("a"):
        name, address = text_of(link).partition("\n")[0], link.get("href", "#")
        if name and not address.startswith("#") and any(line.startswith(name) for line in lines):
            return str(address)
    return ""
