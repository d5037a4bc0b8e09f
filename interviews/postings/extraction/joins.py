"""Part words that were run together when their line break was lost: "skillsStrong Excel"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from interviews.postings.extraction.layout import layout
from skillmemory.language.folding import fold, label_key, words
from skillmemory.language.levels import CEFR_LEVELS
from skillmemory.taxonomy.bundle import read_bundle

UPPER, LOWER = "A-ZÁÉÍÓÚÑÜ", "a-záéíóúñüç"
CAPITALISED = f"[{UPPER}][{LOWER}]"

_MOST_HUMPS = 4
_LONGEST_BRAND_PART = 8
_JOINS_OF_A_FLATTENED_TEXT = 3

_ADDRESS = re.compile(r"((?<!\S)\S*?(?:://|www\.|@)\S+)")
_WORD = re.compile(r"[^\W_]{3,}")
_HUMP = re.compile(rf"(?<=[{LOWER}])(?=[{UPPER}])|(?<=[{UPPER}\d])(?={CAPITALISED})")
_PLAIN_JOIN = re.compile(rf"\b[{LOWER}]{{4,}}{CAPITALISED}")
_AFTER_PUNCTUATION = re.compile(
    rf"""
    (?<=[.!?:;)+\#])
    (?: (?<=[{LOWER}\d)]{{2}}[.!?]) | (?<=[{UPPER}]{{3}}\.)  # A sentence ends, not "B.Sc".
      | (?<=[^\W_][:;)]) | (?<=[)%][.:]) | (?<=\+\+) | (?<=C\#) )
    (?=[¿¡]?{CAPITALISED}|[{UPPER}]{{5}})
    (?!(?i:net|js)\b)                                        # "Asp.Net" and "Node.Js" are names.
    """,
    re.VERBOSE,
)
_BEFORE_NUMBERING = re.compile(rf"(?<=[{LOWER}]{{2}}[.:])(?=\d\d?[.)] ?[{UPPER}])")
_GLUED_NUMBER = re.compile(rf"(?<=[{LOWER}{UPPER}]{{3}})(?=(\d)[.)] {CAPITALISED})")
_BEFORE_YEARS = re.compile(rf"(?<=[{LOWER})]{{3}})(?=\d\d?(?: ?[-–] ?\d\d?|\+)? (?:year|año)s?\b)")


@dataclass(frozen=True)
class Spellings:
    """How the taxonomy writes its names, which tells "PowerPoint" from "ExcelPython"."""

    unbroken: frozenset[str]
    single_words: frozenset[str]
    first_words: frozenset[str]
    pairs: frozenset[tuple[str, str]]


def part_joins(text: str) -> str:
    is_flattened = len(_PLAIN_JOIN.findall(text)) >= _JOINS_OF_A_FLATTENED_TEXT
    numbers = _GLUED_NUMBER.findall(text)
    if len(numbers) >= _JOINS_OF_A_FLATTENED_TEXT or numbers == ["1", "2"]:
        text = _GLUED_NUMBER.sub("\n", text)
    parts = _ADDRESS.split(text)
    parts[::2] = [_part(prose, is_flattened) for prose in parts[::2]]
    return "".join(parts)


@cache
def spellings() -> Spellings:
    labels = [text for entry in read_bundle() for _, text in entry.labels]
    spelt = [words(text) for text in labels]
    humped = [word for text in labels for word in _WORD.findall(text) if _HUMP.search(word)]
    names = [text for text in labels if text[1:] != text[1:].lower()]
    return Spellings(
        unbroken=frozenset(map(label_key, humped + names)),
        single_words=frozenset(label[0] for label in spelt if len(label) == 1),
        first_words=frozenset(label[0] for label in spelt),
        pairs=frozenset(pair for label in spelt for pair in pairwise(label)),
    )


def _part(text: str, is_flattened: bool) -> str:
    for join in (_AFTER_PUNCTUATION, _BEFORE_NUMBERING, _BEFORE_YEARS):
        text = join.sub("\n", text)
    return _WORD.sub(lambda word: _part_word(word[0], is_flattened), text)


def _part_word(word: str, is_flattened: bool) -> str:
    if word[1:].islower() or word.isupper():
        return word
    parts = list(_whole_names(_HUMP.split(word)))
    return parts[0] + "".join(
        "\n" + right if _is_lost_break(left, right, is_flattened) else right
        for left, right in pairwise(parts)
    )


def _whole_names(humps: list[str]) -> Iterator[str]:
    place = 0
    while place < len(humps):
        runs = (humps[place : place + size] for size in range(_MOST_HUMPS, 0, -1))
        run = next(r for r in runs if len(r) == 1 or fold("".join(r)) in spellings().unbroken)
        yield "".join(run)
        place += len(run)


def _is_lost_break(left: str, right: str, is_flattened: bool) -> bool:
    """An unknown name such as "PointClickCare" stays whole, unless a part of it gives it away."""
    before, after = fold(left), fold(right)
    is_after_name = before in spellings().single_words or before in CEFR_LEVELS
    is_after_word = left.islower() and (len(left) > (2 if is_flattened else 3) or left == "and")
    if len(left) == 1:
        return is_after_name and after in layout().openers
    if len(right) == 1:
        return is_after_word and after == "a"
    if is_after_word or after in layout().openers or _is_heading(before) or _is_heading(after):
        return True
    if is_flattened and left.isupper() and len(right) > _LONGEST_BRAND_PART:
        return True
    starts_a_line = after in spellings().first_words or after.removesuffix("s") in layout().verbs
    is_possible = starts_a_line and not left.islower() and len(right) > 2
    return is_possible and (is_flattened or is_after_name or len(left) > _LONGEST_BRAND_PART)


def _is_heading(word: str) -> bool:
    return (word,) in layout().headings
