"""The words of imported files, in every language at once."""

import re
from functools import cache
from itertools import chain, zip_longest
from pathlib import Path

from skillmemory.language.folding import label_key
from skillmemory.language.vocabulary import LANGUAGES
from skillmemory.language.word_lists import WordLists

_LISTS = WordLists(Path(__file__).parent)


@cache
def headers() -> dict[str, list[str]]:
    """For each field, the keys of its names, the surest first."""
    return {role: list(map(label_key, names)) for role, names in _merged("headers").items()}


@cache
def stance_names() -> dict[str, str]:
    return {label_key(name): stance for stance, ns in _merged("stances").items() for name in ns}


@cache
def cues(stance: str) -> re.Pattern[str]:
    patterns = []
    for file in map(_LISTS.lists_of, LANGUAGES):
        pattern = "|".join(file["cues"].get(stance, []))
        for name, choices in file["parts"].items():
            pattern = pattern.replace(f"<{name}>", f"(?:{'|'.join(choices)})")
        patterns.append(pattern)
    return re.compile(rf"\b(?:{'|'.join(filter(None, patterns))})\b")


def _merged(section: str) -> dict[str, list[str]]:
    files = _LISTS.entries(section)
    return {
        key: list(filter(None, chain(*zip_longest(*(file[key] for file in files)))))
        for key in files[0]
    }
