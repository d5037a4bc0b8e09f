"""JSON Resume: keep what the schema defines, and repair what people commonly get wrong."""

import json
import re
from collections.abc import Iterator
from typing import Any

from interviews.documents.lines import clean

from ..dates import find_period, is_present
from ..errors import Problem, UnreadableCV
from ..limits import check_length
from ..schema import Record, pruned

# Each section's fields. The first also takes an entry that is only a string.
_SECTIONS = {
    "work": "position name location startDate endDate description url summary highlights",
    "volunteer": "position organization startDate endDate url summary highlights",
    "education": "studyType area institution startDate endDate score url courses",
    "skills": "name level keywords",
    "languages": "language fluency",
    "certificates": "name issuer date url",
    "projects": "name entity type startDate endDate url description roles highlights keywords",
    "awards": "title awarder date summary",
    "publications": "name publisher releaseDate url summary",
    "interests": "name keywords",
    "references": "name reference",
}
_BASICS = "name label email phone url summary"
_LOCATION = "address postalCode city region countryCode"
_PROFILE = "url network username"
_LISTS = {"highlights", "keywords", "courses", "roles"}
_DATES = {"startDate", "endDate", "date", "releaseDate"}
_PROSE = {"summary", "description", "reference", "highlights"}
_OLD_NAMES = {"company": "name", "website": "url"}
_NOT_CONTENT = {"$schema", "meta", "image", "picture"}
_LOOKS_LIKE_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*["}]')
# Comment lines, and the fence that a chat assistant puts around its answer.
_WRAPPING = re.compile(r"^[ \t]*(?:```|//|#|/\*).*", re.MULTILINE)
_ISO_DATE = re.compile(r"([12]\d{3}(?:-(?:0[1-9]|1[0-2]))?)(?:-\d\d(?:[T ].*)?)?")
_TRAILING_COMMA = re.compile(r'("(?:[^"\\]|\\.)*+"?)|,(?=\s*[\]}])')


def read(text: str) -> Record | None:
    """The resume in this text, or None if the text is not JSON."""
    text = _WRAPPING.sub("", text.lstrip("\ufeff"))
    if not _LOOKS_LIKE_JSON.match(text):
        return None
    check_length(text.count(","))
    try:
        return _Importer().resume(_load(text))
    except (ValueError, RecursionError) as error:
        raise UnreadableCV(Problem.CORRUPT) from error


def as_text(resume: Record) -> str:
    basics = resume.get("basics", {})
    lines = [text for value in basics.values() for text in _strings(value)]
    for section in _SECTIONS:
        for entry in resume.get(section, []):
            header = [_strings(value) for key, value in entry.items() if key not in _PROSE]
            lines.append(" | ".join(", ".join(values) for values in header))
            lines += _strings([value for key, value in entry.items() if key in _PROSE])
    return "\n".join(filter(None, [*lines, *_strings(resume.get("meta"))]))


def _load(text: str) -> Record:
    source = json.loads(_TRAILING_COMMA.sub(r"\1", text), strict=False)
    if isinstance(source, list) and len(source) == 1:
        source = source[0]
    if not isinstance(source, dict) or not source.keys() & {"basics", *_SECTIONS}:
        raise UnreadableCV(Problem.UNSUPPORTED if source else Problem.EMPTY)
    if "sections" in source:  # Reactive Resume, whose hidden items must not be imported.
        raise UnreadableCV(Problem.UNSUPPORTED)
    return source


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        yield from _strings([item for key, item in value.items() if key not in _NOT_CONTENT])
    elif isinstance(value, list):
        for item in value:
            yield from _strings(item)
    elif isinstance(value, str | int | float) and not isinstance(value, bool):
        check_length(len(str(value)))
        yield from filter(None, (clean(line.expandtabs(1)) for line in str(value).splitlines()))


class _Importer:
    def __init__(self) -> None:
        self._unplaced: list[str] = []

    def resume(self, source: Record) -> Record:
        resume: Record = {"basics": self._basics(source.pop("basics", None))}
        for section, fields in _SECTIONS.items():
            resume[section] = self._entries(source.pop(section, None), fields)
        meta = source.get("meta")
        self._unplaced += _strings([source, meta.get("unplaced") if isinstance(meta, dict) else []])
        resume = pruned(resume | {"meta": {"unplaced": self._unplaced}})
        if not resume:
            raise UnreadableCV(Problem.EMPTY)
        return resume

    def _basics(self, source: object) -> Record:
        fields = dict(source) if isinstance(source, dict) else {"name": source}
        location = self._entry(fields.pop("location", None), _LOCATION)
        profiles = self._entries(fields.pop("profiles", None), _PROFILE)
        return self._entry(fields, _BASICS) | {"location": location, "profiles": profiles}

    def _entries(self, source: object, fields: str) -> list[Record]:
        entries = source if isinstance(source, list) else [source]
        check_length(len(entries))
        return [self._entry(entry, fields) for entry in entries]

    def _entry(self, source: object, fields: str) -> Record:
        names = fields.split()
        given = dict(source) if isinstance(source, dict) else {names[0]: source}
        for old, new in _OLD_NAMES.items():
            if old in given and not given.get(new):
                given[new] = given.pop(old)
        entry = {name: self._value(name, given.pop(name)) for name in names if name in given}
        self._unplaced += _strings(given)
        return entry

    def _value(self, name: str, value: object) -> Any:
        strings = list(_strings(value))
        if name in _LISTS:
            return strings
        if name in _DATES:
            return self._date(" ".join(strings))
        return ("\n" if name in _PROSE else ", ").join(strings)

    def _date(self, text: str) -> str:
        if iso := _ISO_DATE.fullmatch(text):
            return iso[1]
        if period := find_period(text):
            return period.start
        if text and not is_present(text):
            self._unplaced.append(text)
        return ""
