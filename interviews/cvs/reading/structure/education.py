"""Studies. An entry ends when a line gives a degree, a school or dates for the second time."""

import re
from collections.abc import Iterable
from dataclasses import replace

from interviews.documents.lines import Line

from ..dates import find_period, find_range
from ..phrases import is_place, is_prose, sentences, split_outside_brackets
from ..schema import Record
from ..vocabulary import ends_with, mentions, split_label, starts_with
from .fragments import COMMA, parted_by_style, segments, split_place, without_full_stop
from .labels import with_colons

_SCORE = re.compile(r"\b(?:GPA|promedio|nota media)\b:? *(\d[\d.,/ ]*\d|\d)", re.IGNORECASE)
_AREA = re.compile(r" (?:in|en|IN|EN)(?: |$)|, ")
_BEFORE_SCHOOL = re.compile(r" (?:at|from|in|por|en)(?: (?:the|la|el))? (?=[A-Z])")
_YEAR = re.compile(r"\d{4}")
_CORE = {"studyType", "institution", "dates"}


def read_education(lines: list[Line], unplaced: list[str]) -> list[Record]:
    entries: list[Record] = []
    for line in _with_ranges(map(_prepared, with_colons(lines))):
        fields, others = _fields(line)
        if entries and (line.after_gap or line.bold) and "dates" in entries[-1]:
            _name_school(entries[-1])
        if not entries or (
            _CORE & fields.keys() & entries[-1].keys()
            and not _is_faculty(line, fields, entries[-1])
        ):
            entries.append({"courses": []})
        entry = entries[-1]
        if not fields and (line.bullet or is_prose(line.text) or ":" in line.text):
            entry["courses"].append(line.display)
            continue
        others += [value for name, value in fields.items() if name in entry and name != "dates"]
        entry.update(fields | entry)
        for text in others:
            _place(text, entry, unplaced)
    return [record for entry in entries if (record := _record(entry, unplaced))]


def _prepared(line: Line) -> Line:
    label, value = split_label(line.text)
    is_field = value and label in ("position", "employer", "period", "location")
    return replace(line, text=value) if is_field else parted_by_style(line)


def _with_ranges(lines: Iterable[Line]) -> list[Line]:
    """A timeline stacks the first year over the last."""
    joined: list[Line] = []
    for line in lines:
        if joined and _YEAR.fullmatch(joined[-1].text) and _YEAR.fullmatch(line.text):
            line = replace(line, text=" - ".join(sorted((joined.pop().text, line.text))))
        joined.append(line)
    return joined


def _name_school(entry: Record) -> None:
    """Beside a degree that names its own subject, other text must be the school."""
    if "institution" not in entry and "area" in entry and _AREA.search(entry.get("studyType", "")):
        entry["institution"] = entry.pop("area")


def _is_faculty(line: Line, fields: Record, entry: Record) -> bool:
    return _CORE & fields.keys() == {"institution"} and starts_with("faculties", line.text)


def _fields(line: Line) -> tuple[Record, list[str]]:
    text = line.text
    fields: Record = {}
    is_detail = line.bullet or is_prose(text) or ": " in text[:25]
    opens_with_degree = mentions("degrees", " ".join(text.split()[:2]))
    if is_detail and not (opens_with_degree or mentions("schools", text) or find_range(text)):
        score = _SCORE.fullmatch(text)
        return ({"score": score[1]} if score else {}), []
    if score := _SCORE.search(text):
        fields["score"], text = score[1], text.replace(score[0], "\t")
    if period := find_period(text):
        fields["dates"] = period
    others: list[str] = []
    for piece in (piece for segment in segments(text) for piece in _pieces(segment)):
        field = _field_of(piece)
        if field and field not in fields:
            fields[field] = piece
        else:
            others.append(piece)
    return fields, others


def _pieces(segment: str) -> list[str]:
    if is_place(segment):
        return [segment]
    name, place = split_place(segment)
    for link in _BEFORE_SCHOOL.finditer(name):
        rest = name[link.end() :]
        if starts_with("schools", rest) or _is_school_after(link[0], rest):
            name = f"{name[: link.start()]}, {name[link.end() :]}"
            break
    parts = [
        part for sentence in sentences(name) for part in split_outside_brackets(COMMA, sentence)
    ]
    named = [piece for part in parts for piece in split_place(without_full_stop(part))]
    return [piece for piece in (*named, without_full_stop(place)) if piece]


def _is_school_after(link: str, text: str) -> bool:
    if link.strip() in ("at", "from"):
        return mentions("schools", text)
    return ends_with("schools", text.partition(" (")[0]) and not _AREA.search(text)


def _field_of(piece: str) -> str | None:
    if is_place(piece):
        return None
    if starts_with("schools", piece):
        return "institution"
    if mentions("degrees", piece) and not (mentions("schools", piece.split()[-1])):
        return "studyType"
    return "institution" if mentions("schools", piece) else None


def _place(text: str, entry: Record, unplaced: list[str]) -> None:
    """Text that no word identifies takes the first field that is still empty."""
    if is_place(text):
        unplaced.append(text)
    elif "studyType" not in entry and "area" not in entry:
        entry["area"] = text
    elif "institution" not in entry:
        entry.setdefault("unnamed", []).append(text)
    elif (
        "area" not in entry
        and not _AREA.search(entry["studyType"])
        and not mentions("schools", text)
    ):
        entry["area"] = text
    else:
        entry["courses"].append(text)


def _record(entry: Record, unplaced: list[str]) -> Record | None:
    _name_school(entry)
    unnamed = entry.get("unnamed", [])
    institution = entry.get("institution") or (unnamed.pop() if unnamed else "")
    study_type, *area = _AREA.split(entry.get("studyType", ""), maxsplit=1)
    period = entry.get("dates")
    record = {
        "institution": institution,
        "studyType": study_type,
        "area": ", ".join(filter(None, dict.fromkeys([*area, entry.get("area"), *unnamed]))),
        "startDate": period.start if period and period.is_range else "",
        "endDate": period.end if period else "",
        "score": entry.get("score"),
    }
    if not any(record.values()):
        unplaced += entry["courses"]
        return None
    return record | {"courses": entry["courses"]}
