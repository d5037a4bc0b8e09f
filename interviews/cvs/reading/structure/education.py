"""Studies. An entry ends when a line gives a degree, a school or dates for the second time."""

import re
from collections.abc import Iterable
from dataclasses import replace

from interviews.documents.lines import Line

from ..dates import find_period, find_range
from ..phrases import (
    is_capitalised,
    is_place,
    is_prose,
    is_speciality,
    sentences,
    split_outside_brackets,
)
from ..schema import Record
from ..vocabulary import ends_with, mentions, split_label, starts_with
from .fragments import COMMA, parted_by_style, segments, split_place, without_full_stop
from .labels import with_colons

_SCORE = re.compile(r"\b(?:GPA|promedio|nota media)\b:? *(\d[\d.,/ ]*\d|\d)", re.IGNORECASE)
_LAST_OF_LIST = re.compile(r" (?:and|y|e) ", re.IGNORECASE)
_IN_SUBJECT = re.compile(r" (?:in|en) ", re.IGNORECASE)
_AREA = re.compile(r" (?:in|en|IN|EN)(?: |$)|, ")
_BEFORE_SCHOOL = re.compile(r" (?:at|from|in|por|en)(?: (?:the|la|el))? (?=[A-Z])")
_ABBREVIATED = re.compile(r"([A-Z][a-z]?\.?[A-Z][A-Za-z.]{0,3}(?: \(Hons\))?) ([A-Z][a-z].+)")
_YEAR = re.compile(r"\d{4}")
_CORE = {"studyType", "institution", "dates"}


def read_education(lines: list[Line], unplaced: list[str]) -> list[Record]:
    entries: list[Record] = []
    lines = _with_ranges(map(_prepared, with_colons(lines)))
    for index, line in enumerate(lines):
        fields, others = _fields(line)
        if (
            not entries
            or _repeats_field(line, fields, entries[-1])
            or _opens_by_look(lines, index, entries[-1])
        ):
            entries.append({"courses": [], "before": [], "after": []})
        entry = entries[-1]
        if not fields and _is_detail(line):
            entry["courses"].append(line.display)
            continue
        others += [value for name, value in fields.items() if name in entry and name != "dates"]
        for text in others:
            if is_place(text):
                unplaced.append(text)
            else:
                entry[_side_of_degree(text, line, fields, entry)].append(text)
        entry.update(fields | entry)
    return [record for entry in entries if (record := _record(entry, unplaced))]


def _is_detail(line: Line) -> bool:
    return line.bullet or is_prose(line.text) or ":" in line.text


def _repeats_field(line: Line, fields: Record, entry: Record) -> bool:
    return bool(_CORE & fields.keys() & entry.keys()) and not _is_faculty(line, fields, entry)


def _opens_by_look(lines: list[Line], index: int, entry: Record) -> bool:
    """Whatever it says, a line set apart like the first, above further studies, opens them."""
    line, first = lines[index], lines[0]
    above = lines[index - 1]
    is_set_apart = line.after_gap or line.bold > above.bold or line.size > above.size
    if not is_set_apart or (line.bold, line.size) != (first.bold, first.size) or _is_detail(line):
        return False
    return len(_CORE & entry.keys()) > 1 and any(
        _repeats_field(below, _fields(below)[0], entry) and not _is_alike(below, line)
        for below in lines[index + 1 : index + 3]
    )


def _is_alike(line: Line, other: Line) -> bool:
    return (line.bold, line.size, line.after_gap) == (other.bold, other.size, other.after_gap)


def _side_of_degree(text: str, line: Line, fields: Record, entry: Record) -> str:
    follows_on_line = 0 <= line.text.find(fields.get("studyType", "\n")) < line.text.find(text)
    return "after" if "studyType" in entry or follows_on_line else "before"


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
    named = [
        piece
        for part in _with_whole_subjects(parts)
        for piece in split_place(without_full_stop(part))
    ]
    return [piece for piece in (*named, without_full_stop(place)) if piece]


def _with_whole_subjects(parts: list[str]) -> list[str]:
    """The comma of "Politics, Philosophy and Economics" divides nothing."""
    whole: list[str] = []
    for part in parts:
        ends_list = _LAST_OF_LIST.search(part) and not (_field_of(part) or is_place(part))
        follows_subject = whole and (not _field_of(whole[-1]) or _IN_SUBJECT.search(whole[-1]))
        if ends_list and follows_subject and not mentions("schools", whole[-1]):
            whole[-1] += f", {part}"
        else:
            whole.append(part)
    return whole


def _is_school_after(link: str, text: str) -> bool:
    if link.strip() in ("at", "from"):
        return mentions("schools", text) or text.isupper()
    return ends_with("schools", text.partition(" (")[0]) and not (
        _AREA.search(text) or _BEFORE_SCHOOL.search(text)
    )


def _field_of(piece: str) -> str | None:
    if is_place(piece):
        return None
    if starts_with("schools", piece):
        return "institution"
    if mentions("degrees", piece) and not (mentions("schools", piece.split()[-1])):
        return "studyType"
    if mentions("schools", piece):
        return "institution"
    return "studyType" if _IN_SUBJECT.search(piece) and is_capitalised(piece) else None


def _degree_and_subject(text: str) -> tuple[str, str]:
    degree, *subject = _AREA.split(text, maxsplit=1)
    short = None if subject else _ABBREVIATED.fullmatch(text)
    if short and mentions("degrees", short[1]) and not mentions("degrees", short[2]):
        return short[1], short[2]
    return degree, "".join(subject)


def _take_school(entry: Record, has_subject: bool) -> str:
    """Of the text that no word identifies. A subject follows its degree more often than not."""
    before, after = entry["before"], entry["after"]
    if "studyType" not in entry:
        return str(before.pop()) if len(before) > 1 else ""
    if before and (has_subject or not is_speciality(before[0])):
        return str(before.pop(0))
    if after and (has_subject or before or len(after) > 1):
        return str(after.pop(0 if has_subject or before else 1))
    return ""


def _record(entry: Record, unplaced: list[str]) -> Record | None:
    study_type, area = _degree_and_subject(entry.get("studyType", ""))
    institution = entry.get("institution") or _take_school(entry, has_subject=bool(area))
    others = [*entry["before"], *entry["after"]]
    if not area:
        area = next((text for text in others if not mentions("schools", text)), "")
    courses = [*(text for text in others if text != area), *entry["courses"]]
    period = entry.get("dates")
    record = {
        "institution": institution,
        "studyType": study_type,
        "area": area,
        "startDate": period.start if period and period.is_range else "",
        "endDate": period.end if period else "",
        "score": entry.get("score"),
    }
    if not any(record.values()):
        unplaced += courses
        return None
    return record | {"courses": courses}
