"""JSON Resume: keep what the schema defines, and repair what people commonly get wrong.

The other structured formats only rename their fields, and leave all the checking to `conform`.
"""

import re
from collections.abc import Iterator
from typing import Any

from interviews.documents.lines import clean

from ..addresses import as_email, as_link
from ..dates import find_period, is_present
from ..errors import Problem, UnreadableCV
from ..limits import check_length
from ..schema import DATE_FIELDS, Record, pruned

# Each section's fields. The first also takes an entry that is only a string.
_SECTIONS = {
    "work": "position name location startDate endDate description url summary highlights",
    "volunteer": "position organization location startDate endDate url summary highlights",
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
_PROSE = {"summary", "description", "reference"}
_ADDRESSES = {"url": as_link, "email": as_email}
_OTHER_SECTION_NAMES = {"experience": "work", "certifications": "certificates"}
# From older versions of the schema, and from documents written from memory of it.
_OTHER_FIELD_NAMES = {
    "name": ("company", "employer"),
    "position": ("title", "role"),
    "institution": ("school",),
    "studyType": ("degree",),
    "score": ("gpa",),
    "language": ("name",),
    "fluency": ("level",),
    "url": ("website",),
}
_NOT_CONTENT = {"$schema", "meta", "image", "picture"}
_ISO_DATE = re.compile(r"([12]\d{3}(?:-(?:0[1-9]|1[0-2]))?)(?:-\d\d(?:[T ].*)?)?", re.ASCII)


def conform(source: Record) -> Record:
    """A valid JSON Resume that holds all the text of `source`, whatever shape that has."""
    source = _renamed(source, {new: (old,) for old, new in _OTHER_SECTION_NAMES.items()})
    if not source.keys() & {"basics", *_SECTIONS}:
        raise UnreadableCV(Problem.UNSUPPORTED if source else Problem.EMPTY)
    return _Importer().resume(source)


def strings_in(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        yield from strings_in([item for key, item in value.items() if key not in _NOT_CONTENT])
    elif isinstance(value, list):
        for item in value:
            yield from strings_in(item)
    elif isinstance(value, str | int | float) and not isinstance(value, bool):
        check_length(len(str(value)))
        yield from filter(None, (clean(line.expandtabs(1)) for line in str(value).splitlines()))


def _renamed(source: Record, other_names: dict[str, tuple[str, ...]]) -> Record:
    record = dict(source)
    for name, others in other_names.items():
        for other in others:
            if other in record and not record.get(name):
                record[name] = record.pop(other)
    return record


def _as_groups(skills: object) -> object:
    """{"Design": ["Figma"]} names its groups by their keys."""
    if isinstance(skills, dict) and skills.keys().isdisjoint(_SECTIONS["skills"].split()):
        return [{"name": name, "keywords": members} for name, members in skills.items()]
    return skills


class _Importer:
    def __init__(self) -> None:
        self._unplaced: list[str] = []

    def resume(self, source: Record) -> Record:
        source["skills"] = _as_groups(source.get("skills"))
        resume: Record = {"basics": self._basics(source.pop("basics", None))}
        for section, fields in _SECTIONS.items():
            resume[section] = self._entries(source.pop(section, None), fields)
        meta = source.get("meta")
        kept = meta.get("unplaced") if isinstance(meta, dict) else None
        return pruned(
            resume | {"meta": {"unplaced": [*self._unplaced, *strings_in([source, kept])]}}
        )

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
        given = source if isinstance(source, dict) else {names[0]: source}
        given = _renamed(given, {name: _OTHER_FIELD_NAMES.get(name, ()) for name in names})
        if "startDate" in names and not given.get("startDate"):
            given |= self._period(given.pop("period", None))
        entry = {name: self._value(name, given.pop(name)) for name in names if name in given}
        self._unplaced += strings_in(given)
        return entry

    def _value(self, name: str, value: object) -> Any:
        strings = list(strings_in(value))
        if name in _LISTS:
            return strings
        if name in DATE_FIELDS:
            return self._date(" ".join(strings))
        text = ("\n" if name in _PROSE else ", ").join(strings)
        if name not in _ADDRESSES:
            return text
        if not (address := _ADDRESSES[name](text)):
            self._unplaced += strings
        return address

    def _period(self, value: object) -> Record:
        text = " ".join(strings_in(value))
        period = find_period(text)
        if not period or period.rest:
            self._unplaced.append(text)
        return {"startDate": period.start, "endDate": period.end} if period else {}

    def _date(self, text: str) -> str:
        if iso := _ISO_DATE.fullmatch(text):
            return iso[1]
        period = find_period(text)
        if not is_present(text) and (not period or period.rest or period.is_range):
            self._unplaced.append(text)
        return period.start if period else ""
