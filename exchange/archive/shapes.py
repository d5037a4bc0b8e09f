"""What the values of an export may look like."""

import re
from collections.abc import Callable, Collection

from django.conf import settings

from interviews.postings.arrivals import is_web_address
from skillmemory.language.folding import label_key

Shape = Callable[[object], bool]

LONGEST_TEXT = 200_000

_UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]")


def text(longest: int = LONGEST_TEXT) -> Shape:
    return lambda value: (
        isinstance(value, str) and len(value) <= longest and not _UNSTORABLE.search(value)
    )


def matching(pattern: str) -> Shape:
    compiled = re.compile(pattern, re.ASCII)
    return lambda value: isinstance(value, str) and bool(compiled.fullmatch(value))


def one_of(choices: Collection[object]) -> Shape:
    return lambda value: type(value) in (str, int) and value in choices


def list_of(item: Shape) -> Shape:
    return lambda value: isinstance(value, list) and all(map(item, value))


def record(*required: str, **shapes: Shape) -> Shape:
    return lambda value: (
        isinstance(value, dict)
        and set(required) <= value.keys() <= shapes.keys()
        and all(shapes[name](item) for name, item in value.items())
    )


def name(value: object) -> bool:
    return isinstance(value, str) and bool(label_key(value))


def one_line(value: object) -> bool:
    return isinstance(value, str) and not re.search(r"[\r\n]", value)


def link(value: object) -> bool:
    return isinstance(value, str) and (not value or is_web_address(value))


file_name = matching(r"[^\x00-\x1f/\\]+")
fingerprint = matching(r"[0-9a-f]+")
month = matching(r"([12]\d{3}(-(0[1-9]|1[0-2])(-[0-3]\d)?)?)?")
by_language = record("en", **{code: text() for code, _name in settings.LANGUAGES})
job_names = list_of(record("title", "employer", title=text(), employer=text()))


def _entry(texts: str, **others: Shape) -> Shape:
    return record(**dict.fromkeys(texts.split(), text()), **others)


def _section(texts: str, **others: Shape) -> Shape:
    return list_of(_entry(texts, **others))


_lines = list_of(text())
_dated = {"startDate": month, "endDate": month, "url": link}

resume = record(
    basics=_entry(
        "name label email phone summary",
        url=link,
        location=_entry("address postalCode city region countryCode"),
        profiles=_section("network username", url=link),
    ),
    work=_section("position name location description summary", highlights=_lines, **_dated),
    volunteer=_section("position organization location summary", highlights=_lines, **_dated),
    education=_section("studyType area institution score", courses=_lines, **_dated),
    skills=_section("name level", keywords=_lines),
    languages=_section("language fluency"),
    certificates=_section("name issuer", date=month, url=link),
    projects=_section(
        "name entity type description", roles=_lines, highlights=_lines, keywords=_lines, **_dated
    ),
    awards=_section("title awarder summary", date=month),
    publications=_section("name publisher summary", releaseDate=month, url=link),
    interests=_section("name", keywords=_lines),
    references=_section("name reference"),
    meta=record(unplaced=_lines),
)
