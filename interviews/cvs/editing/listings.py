"""A skill, language or interest as one line that a person can edit, and back again."""

import re

from interviews.cvs.reading.phrases import split_outside_brackets
from interviews.cvs.reading.schema import Record
from interviews.cvs.reading.vocabulary import is_one_of, mentions

_RATED = re.compile(r"(.+?) ?\((.+)\)|(.+?)(?::| [-–—|]) (.+)")
_COMMA = re.compile(r"[;,](?!\d)")
_LONGEST_RATED = 200


def line_for(entry: Record) -> str:
    name = entry.get("name") or entry.get("language", "")
    level = entry.get("level") or entry.get("fluency")
    label = f"{name} ({level})".strip() if level else name
    return ": ".join(filter(None, (label, ", ".join(entry.get("keywords", ())))))


def skill_from(line: str) -> Record:
    name, level = _split_level(line)
    if is_one_of("levels", level):
        return {"name": name, "level": level}
    group = group_from(line)
    name, level = _split_level(group["name"])
    return group | {"name": name, "level": level} if is_one_of("levels", level) else group


def language_from(line: str) -> Record:
    name, level = _split_level(line)
    first, _, rest = line.partition(" ")
    if not level and is_one_of("languages", first) and mentions("levels", rest):
        name, level = first.rstrip(","), rest
    return {"language": name, "fluency": level}


def group_from(line: str) -> Record:
    name, _, members = line.partition(": ")
    return {"name": name, "keywords": split_outside_brackets(_COMMA, members)}


def _split_level(text: str) -> tuple[str, str]:
    rated = _RATED.fullmatch(text) if len(text) <= _LONGEST_RATED else None
    return (rated[1] or rated[3], rated[2] or rated[4]) if rated else (text, "")
