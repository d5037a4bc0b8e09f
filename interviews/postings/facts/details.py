"""Keep what a file's other fields say about a job, as text under a few plain names."""

import re
from collections.abc import Mapping
from functools import lru_cache

from interviews.postings.facts.vocabulary import meanings, phrases
from interviews.postings.files.values import as_name
from skillmemory.language.folding import words

NAMES = ("location", "workplace", "pay", "contract", "hours", "seniority", "closing")
LONGEST_DETAIL = 200

_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_COORDINATES = re.compile(r"[-\d., ]+")
_FIRST_ITEM = re.compile(r"\.0(?=\.|$)")


def details_in(fields: Mapping[str, str]) -> dict[str, str]:
    said: dict[str, list[str]] = {}
    for header, value in fields.items():
        if (
            "@" not in header
            and (name := _meaning(header))
            and (value := as_name(value[: 2 * LONGEST_DETAIL]))
        ):
            said.setdefault(name, []).append(value)
    said["location"] = [
        value for value in said.get("location", ()) if not _COORDINATES.fullmatch(value)
    ]
    first = {name: values[0] for name, values in said.items() if values}
    parts = (first.get(name) for name in ("town", "region", "country"))
    address = {part.lower(): part for part in parts if part and not part.isdigit()}
    amounts = " - ".join(first[name] for name in ("least", "most") if name in first)
    details = {name: " ".join(dict.fromkeys(said.get(name, ()))) for name in NAMES}
    details["location"] = first.get("location") or ", ".join(address.values())
    if pay := amounts or first.get("pay"):
        bound = "" if "least" in first or not amounts else "up to"
        bound = "from" if "least" in first and "most" not in first else bound
        details["pay"] = " ".join([bound, pay, first.get("currency", ""), first.get("period", "")])
    if not details["workplace"] and words(first.get("is_remote", "")) in phrases("truths"):
        details["workplace"] = "remote"
    return {name: " ".join(text.split())[:LONGEST_DETAIL] for name, text in details.items() if text}


@lru_cache(maxsize=4096)
def _meaning(header: str) -> str:
    spelt = words(_CAMEL_HUMP.sub(" ", _FIRST_ITEM.sub("", header[:LONGEST_DETAIL])))
    return (meanings("headers").get(spelt) or meanings("labels").get(spelt) or ("",))[0]
