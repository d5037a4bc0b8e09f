"""Find and change the parts of a JSON Resume. Every change returns a new document.

A part is known by a fingerprint of its content, not by its position. A stale tab therefore still
finds an entry that has only moved, and finds nothing where the content has changed.
"""

import json
from collections import Counter
from collections.abc import Sequence
from hashlib import blake2b
from typing import Any

from django.utils.translation import gettext_lazy as _

from accounts.refusals import Refusal
from interviews.cvs.reading.schema import Record, pruned

NEW = "new"


class Stale(Refusal):
    def __init__(self) -> None:
        super().__init__(_("That part of your CV has changed since. Here is how it stands now."))


def fingerprint(value: object) -> str:
    return blake2b(json.dumps(value, sort_keys=True).encode(), digest_size=6).hexdigest()


def content_of(resume: Record, section: str) -> Any:
    if section == "unplaced":
        return resume.get("meta", {}).get("unplaced", [])
    return resume.get(section, {} if section == "basics" else [])


def with_content(resume: Record, section: str, content: object) -> Record:
    change = {"meta": {"unplaced": content}} if section == "unplaced" else {section: content}
    return pruned(resume | change)


def keys_of(entries: Sequence[object]) -> list[str]:
    """Twins are numbered "1 of 2", so that removing one twice cannot remove both."""
    fingerprints = [fingerprint(entry) for entry in entries]
    totals, seen = Counter(fingerprints), Counter[str]()
    keys = []
    for mark in fingerprints:
        seen[mark] += 1
        keys.append(f"{mark}-{seen[mark]}of{totals[mark]}")
    return keys


def index_of(entries: Sequence[object], key: str) -> int:
    try:
        return keys_of(entries).index(key)
    except ValueError:
        raise Stale from None


def with_entry(resume: Record, section: str, key: str, entry: Record) -> Record:
    entries = list(content_of(resume, section))
    if key in keys_of(entries):
        entries[index_of(entries, key)] = entry
    elif entry in entries:  # A double submit.
        return resume
    elif key == NEW:
        entries.insert(_place_by_date(entries, entry), entry)
    else:
        raise Stale
    return with_content(resume, section, entries)


def without_entry(resume: Record, section: str, key: str) -> Record:
    entries = list(content_of(resume, section))
    del entries[index_of(entries, key)]
    return with_content(resume, section, entries)


def with_entry_moved(resume: Record, section: str, key: str, step: int) -> Record:
    entries = list(content_of(resume, section))
    index = index_of(entries, key)
    entries.insert(max(index + step, 0), entries.pop(index))
    return with_content(resume, section, entries)


def _place_by_date(entries: Sequence[Record], entry: Record) -> int:
    """Newest first, as CVs are written. An entry with no date goes last."""
    older = (index for index, other in enumerate(entries) if "" < _date(other) < _date(entry))
    return next(older, len(entries))


def _date(entry: Record) -> str:
    names = ("startDate", "endDate", "date", "releaseDate")
    return next((entry[name] for name in names if name in entry), "")
