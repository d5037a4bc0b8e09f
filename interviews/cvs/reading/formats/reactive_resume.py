"""Reactive Resume's JSON, versions 4 and 5, renamed into JSON Resume. What it hides stays out."""

from collections.abc import Iterator

from interviews.documents.lines import split_bullet
from interviews.documents.markup import html_to_text

from ..schema import Record
from .descriptions import DESCRIPTION_FIELDS, described
from .json_resume import strings_in

_SECTION_NAMES = {"experience": "work", "certifications": "certificates"}
# Either version's name for a field, where JSON Resume has another. "rich" is its HTML, as text.
_FIELDS = {
    "work": {"date": "period"},
    "volunteer": {"date": "period"},
    "education": {"grade": "score", "date": "period", "location": "courses"},
    "projects": {"date": "period"},
    "skills": {"proficiency": "level", "rich": "level"},
    "languages": {"rich": "fluency"},
    "certificates": {"title": "name"},
    "awards": {"rich": "summary"},
    "publications": {"title": "name", "date": "releaseDate", "rich": "summary"},
    "references": dict.fromkeys(("position", "phone", "url", "rich"), "reference"),
    "interests": {},
    "profiles": {},
}
# A skill's "level" here is a number of dots to draw.
_PRESENTATION = {"id", "icon", "iconColor", "columns", "options", "level", "visible", "hidden"}
_RICH_TEXT = ("description", "summary", "content")


def is_one(source: Record) -> bool:
    sections = source.get("sections")
    return "basics" in source and isinstance(sections, dict) and "work" not in source


def renamed(source: Record) -> Record:
    resume: Record = {name: [] for name in (*_FIELDS, "summary", "other")}
    for name, section in _sections(source):
        if name == "summary":
            resume[name] += [_rich_text(part) for part in (section, *_shown(section.get("items")))]
        elif name in _FIELDS:
            resume[name] += [_entry(name, item) for item in _items(section)]
        elif items := [_flattened(item) for item in _items(section)]:
            resume["other"] += [section.get("name") or section.get("title"), items]
    basics = _content(_record(source["basics"], "name"))
    resume["other"] += map(_flattened, _shown(basics.pop("customFields", None)))
    basics["label"] = basics.pop("headline", None)
    basics |= {name: resume.pop(name) for name in ("summary", "profiles")}
    return resume | {"basics": basics}


def _sections(source: Record) -> Iterator[tuple[str, Record]]:
    named = {"summary": source.get("summary")} | source["sections"]
    custom = named.pop("custom", None)
    added = [*_shown(source.get("customSections")), *_shown(list(_record(custom, "").values()))]
    for name, section in (*named.items(), *((str(row.get("type")), row) for row in added)):
        if _is_shown(record := _record(section, "content" if name == "summary" else "items")):
            yield _SECTION_NAMES.get(name, name), record


def _items(section: Record) -> Iterator[Record]:
    """Several roles at one employer become an entry each."""
    for item in _shown(section.get("items")):
        roles = _shown(item.pop("roles", None))
        shared = {name: item.get(name) for name in ("company", "location")}
        if not roles or _rich_text(item):
            yield item
        yield from (shared | role for role in roles)


def _entry(section: str, item: Record) -> Record:
    fields = _content(item)
    entry = described(section, fields.pop("rich")) if section in DESCRIPTION_FIELDS else {}
    for name, value in fields.items():
        entry.setdefault(_FIELDS[section].get(name, name), []).extend(strings_in(value))
    return entry


def _content(item: Record) -> Record:
    skipped = {*_PRESENTATION, *_RICH_TEXT, "url", "website"}
    link = _record(item.get("url") or item.get("website"), "url")
    fields = {name: value for name, value in item.items() if name not in skipped}
    return fields | {"url": link.get("href") or link.get("url"), "rich": _rich_text(item)}


def _flattened(item: Record) -> list[str]:
    fields = _content(item)
    lines = [split_bullet(line)[1] for line in fields.pop("rich").splitlines()]
    return [" | ".join(strings_in(fields)), *lines]


def _rich_text(item: Record) -> str:
    parts = ("\n".join(strings_in(item.get(name))) for name in _RICH_TEXT)
    return "\n".join(map(html_to_text, filter(None, parts)))


def _shown(items: object) -> list[Record]:
    listed = items if isinstance(items, list) else [items]
    return list(filter(_is_shown, (_record(item, "name") for item in listed if item)))


def _is_shown(record: Record) -> bool:
    return record.get("visible") is not False and record.get("hidden") is not True


def _record(value: object, field: str) -> Record:
    return value if isinstance(value, dict) else {field: value}
