"""Page numbers, which belong to the page and not to the CV."""

import re

from skillmemory.language.folding import fold

from ..vocabulary import terms

_WORD = f"(?:{'|'.join(sorted(terms('page_words')))})"
_OF_TOTAL = rf" ?(?:/|{_WORD}) ?(?:1?\d|20)"
_IN_WORDS = rf"{_WORD}\.? ?\d\d?(?:{_OF_TOTAL})?"
_PAGE_NUMBER = re.compile(rf"{_IN_WORDS}|\d\d?(?:{_OF_TOTAL})?|[-–—] ?\d\d? ?[-–—]")
_FOOTER = re.compile(rf"(?:(?:^|[-–—|·] ?)(?:{_IN_WORDS}|[1-9]{_OF_TOTAL})|\bp[a-z]+\. ?\d\d?)$")


def is_page_number(text: str) -> bool:
    return bool(_PAGE_NUMBER.fullmatch(fold(text)))


def is_numbered_footer(text: str) -> bool:
    """ "Page 1 of 2", alone or after a name."""
    return bool(_FOOTER.search(fold(text)))


def names_its_page(text: str) -> bool:
    """Safe to tell even far from a page's edge, where "4/5" may be a rating."""
    return bool(re.fullmatch(_IN_WORDS, fold(text)))
