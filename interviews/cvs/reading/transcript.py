"""A JSON Resume written out as the lines of a CV, for one that was not read from lines."""

from collections.abc import Iterator

from .schema import Record

_HEADINGS = {
    "work": "Experience",
    "volunteer": "Volunteering",
    "education": "Education",
    "skills": "Skills",
    "languages": "Languages",
    "certificates": "Certificates",
    "projects": "Projects",
    "awards": "Awards",
    "publications": "Publications",
    "interests": "Interests",
    "references": "References",
}
# Postgres stores keys in an order of its own, so the order of reading is spelt out.
_BASICS = ("name", "label", "email", "phone", "location", "url", "profiles", "summary")
_HEADER = (
    *("position", "studyType", "area", "title", "name", "language", "level", "fluency"),
    *("organization", "institution", "entity", "issuer", "awarder", "publisher", "location"),
    *("type", "roles", "score", "keywords"),
)
_BODY = ("description", "summary", "reference", "highlights", "courses", "url")


def transcribe(resume: Record) -> str:
    lines = [line for name in _BASICS for line in _lines(resume.get("basics", {}).get(name))]
    for section, heading in _HEADINGS.items():
        if entries := resume.get(section):
            lines += [heading, *(line for entry in entries for line in _entry_lines(entry))]
    if unplaced := resume.get("meta", {}).get("unplaced"):
        lines += ["Other information", *unplaced]
    return "\n".join(filter(None, lines))


def _entry_lines(entry: Record) -> Iterator[str]:
    cells = [", ".join(_lines(entry.get(name))) for name in _HEADER]
    yield " | ".join(filter(None, (*cells, _period(entry))))
    for name in _BODY:
        yield from _lines(entry.get(name))


def _period(entry: Record) -> str:
    start, end = entry.get("startDate"), entry.get("endDate")
    if start and start != end:
        return f"{start} – {end or ''}".strip()
    return str(end or entry.get("date") or entry.get("releaseDate") or "")


def _lines(value: object) -> list[str]:
    if isinstance(value, list):
        return [line for item in value for line in _lines(item)]
    if isinstance(value, dict):
        return [value.get("url") or ", ".join(value[name] for name in sorted(value))]
    return value.splitlines() if isinstance(value, str) else []
