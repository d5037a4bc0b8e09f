"""Know the pages that stand where a posting was expected: lists of jobs, and closure notices."""

import re
from collections import defaultdict

from lxml.etree import _Element as Element

from interviews.documents.markup import text_of
from interviews.postings.extraction.sections import asks_for_something
from interviews.postings.hiring import speaks_of_one_job
from skillmemory.language.folding import spaced, words
from skillmemory.language.vocabulary import Phrase

from ...errors import ClosedJob, ListOfJobs
from ...vocabulary import begins_with, listed, phrases

_TITLE_PARTS = re.compile(r" [-–—] |[|·:]")
_CLAUSE_ENDS = re.compile(r" [-–—] |[|·:,;(]")
_CARD_TAGS = ("a", "li", "tr", "div", "article", "section")
_FEWEST_CARDS = 3
_FEWEST_WORDS_BESIDE_CARDS = 25
_LONGEST_CARD = 800
_LINES_ABOVE_A_LINK = 3
_LONGEST_NOTICE = 5_000
_LONGEST_TITLE = 300


def check(page: Element, title: str, company: str, text: str) -> None:
    """For a page without structured data, less its furniture."""
    cards = _cards(page)
    in_cards = {line for card in cards for line in card.split("\n")}
    rest = "\n".join(line for line in text.split("\n") if line not in in_cards)
    is_mostly_cards = len(rest) * 3 < len(text)
    parts = [words(part) for part in _TITLE_PARTS.split(title[:_LONGEST_TITLE])]
    # "Careers | Accountant" may be a posting's title, but not "Careers | Orbe" on Orbe's site.
    own_parts = [part for part in parts if part and part != words(company)]
    is_titled = bool(own_parts) and all(map(_names_a_list, own_parts))
    if is_mostly_cards and is_titled:
        raise ListOfJobs
    # A list's filters have headings such as "Experience" too.
    if asks_for_something(rest, _FEWEST_WORDS_BESIDE_CARDS if is_mostly_cards else 1):
        return
    if says_closed(f"{title}\n{rest}"):
        raise ClosedJob
    if (is_mostly_cards or is_titled) and not speaks_of_one_job(rest):
        raise ListOfJobs


def says_closed(text: str) -> bool:
    """ "Open until the position is filled" says the opposite."""
    sentences = re.split(r"[\n.!?]", text[:_LONGEST_NOTICE])
    return any(
        _is_a_notice(words(clause))
        for sentence in sentences
        if listed("conditionals").isdisjoint(words(sentence))
        for clause in _CLAUSE_ENDS.split(sentence)
    )


def _is_a_notice(said: Phrase) -> bool:
    """ "This job is not available for sponsorship" goes on to say something else."""
    splits = map(spaced(said).partition, map(spaced, phrases("closed_notices")))
    tails = (tuple(tail.split()) for _before, found, tail in splits if found)
    return any(not tail or begins_with("after_a_notice", tail) for tail in tails)


def _names_a_list(said: Phrase) -> bool:
    is_counted = said[0].isdigit()
    said = tuple(word for word in said if not word.isdigit())
    if said in phrases("list_titles"):
        return True
    if said[-1:] in phrases("list_endings"):
        return listed("fillers").isdisjoint(said[-2:-1])  # "Head of Careers" is a job.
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
