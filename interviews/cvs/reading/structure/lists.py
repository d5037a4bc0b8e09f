"""Sections that are lists: skills, languages and interests."""

import re

from interviews.documents.lines import BULLETS, Line, has_words
from skillmemory.language.folding import tokens

from ..dates import SEPARATORS
from ..phrases import split_outside_brackets
from ..schema import Record
from ..vocabulary import is_one_of, mentions, terms
from .fragments import without_full_stop

_ITEM_BREAK = re.compile(rf"[;|\t·{BULLETS}]|,(?!\d)| [-–—/] ")
_GROUP = re.compile(r"([^:,\t]{2,45})(?::\s+|\t(?=[^\t(]*[,·]))(.+)")
_LEVEL = re.compile(r"(.+?)(?: \(|: | [-–—] |\t)([^():]+)\)?\.?")
_LONGEST_ITEM = 7


def read_skills(lines: list[Line], unplaced: list[str]) -> list[Record]:
    skills: list[Record] = []
    for above, line in zip([None, *lines], lines, strict=False):
        if skills and is_one_of("levels", line.text) and "level" not in skills[-1]:
            skills[-1]["level"] = line.text
        elif (group := _GROUP.fullmatch(line.text)) and not is_one_of("levels", group[2]):
            skills.append({"name": group[1], "keywords": _items(group[2])})
        elif skills and above and _lists_group(above, line, skills[-1]):
            skills[-1].setdefault("keywords", []).extend(_items(line.text))
        else:
            skills += _ungrouped(line.text)
    return skills


def _lists_group(above: Line, line: Line, skill: Record) -> bool:
    """Whether the line holds the members of a group that was named above it."""
    is_named = (
        above.text.endswith(":")
        or is_one_of("levels", above.text)
        or (above.bold and not line.bold)
    )
    return is_named and "keywords" not in skill and len(_items(line.text)) > 1


def _ungrouped(text: str) -> list[Record]:
    whole = _skill(text)
    return (
        [whole]
        if "level" in whole and len(_items(whole["name"])) == 1
        else list(map(_skill, _items(text)))
    )


def _skill(text: str) -> Record:
    rated = _LEVEL.fullmatch(text)
    if rated and is_one_of("levels", rated[2]):
        return {"name": rated[1], "level": rated[2].rstrip(".")}
    return {"name": text}


def _items(text: str) -> list[str]:
    """The items of a list. A sentence is one item, whatever commas it has."""
    items = split_outside_brackets(_ITEM_BREAK, text)
    if any(len(item.partition("(")[0].split()) > _LONGEST_ITEM for item in items):
        items = text.split("\t")
    return [without_full_stop(item.rstrip(":")) for item in items if has_words(item)]


def read_interests(lines: list[Line], unplaced: list[str]) -> list[Record]:
    return [{"name": item} for line in lines for item in _items(line.text)]


def read_languages(lines: list[Line], unplaced: list[str]) -> list[Record]:
    languages: list[Record] = []
    for line in _read_down(lines):
        if found := _languages(line.display, unplaced):
            languages += found
        elif languages and not languages[-1]["fluency"] and mentions("levels", line.text):
            languages[-1]["fluency"] = line.display
        elif (
            (rated := _LEVEL.fullmatch(line.text))
            and is_one_of("levels", rated[2])
            and " " not in rated[1]
        ):
            languages.append({"language": rated[1], "fluency": rated[2]})
        else:
            unplaced.append(line.display)
    return languages


def _read_down(lines: list[Line]) -> list[Line]:
    """In a grid, each language has its level beneath it."""
    read: list[Line] = []
    for line in lines:
        names = read[-1].cells if read else []
        is_below = len(names) == len(line.cells) > 1 and not mentions("languages", line.text)
        if is_below and all(is_one_of("languages", name) for name in names):
            read[-1:] = [Line(": ".join(pair)) for pair in zip(names, line.cells, strict=True)]
        else:
            read.append(line)
    return read


def _languages(text: str, unplaced: list[str]) -> list[Record]:
    """Each language takes as its level the words up to the next, or else those before it."""
    masked = re.sub(r"\([^()]*\)", lambda match: " " * len(match[0]), text)
    named = [token for token in tokens(masked) if token.word in terms("languages")]
    if not named:
        return []
    gaps = [
        _trimmed(text[start:end])
        for start, end in zip(
            [0, *(token.end for token in named)],
            [*(token.start for token in named), len(text)],
            strict=True,
        )
    ]
    levels_lead = mentions("levels", gaps[0]) and not gaps[-1]
    unplaced.append(gaps.pop(-1 if levels_lead else 0))
    return [
        {"language": text[token.start : token.end], "fluency": level}
        for token, level in zip(named, gaps, strict=True)
    ]


def _trimmed(level: str) -> str:
    level = re.sub(r"(?:^| )(?:and|y|e)$", "", level.strip(SEPARATORS + ".")).strip(SEPARATORS)
    return level[1:-1] if re.fullmatch(r"\([^()]*\)", level) else level
