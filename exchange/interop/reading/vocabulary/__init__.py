"""The words of imported files, in every language at once."""

import re
from functools import cache
from itertools import chain, zip_longest
from pathlib import Path

from skillmemory.language.folding import label_key
from skillmemory.language.vocabulary import LANGUAGES, read_yaml


@cache
def headers() -> dict[str, list[str]]:
    """For each field, the keys of its names, the surest first."""
    return {role: list(map(label_key, names)) for role, names in _merged("headers").items()}


@cache
def stance_names() -> dict[str, str]:
    return {label_key(name): stance for stance, ns in _merged("stances").items() for name in ns}


@cache
def cues(stance: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(_merged('cues')[stance])})\b")


def _merged(section: str) -> dict[str, list[str]]:
    files = [read_yaml(Path(__file__).with_name(f"{code}.yaml"))[section] for code in LANGUAGES]
    return {
        key: list(filter(None, chain(*zip_longest(*(file[key] for file in files)))))
        for key in files[0]
    }
