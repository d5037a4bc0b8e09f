"""Leave out what the person prefers not to print.

A line goes whole or not at all: half of one could claim more than the whole did.
"""

from dataclasses import dataclass
from functools import cached_property

from interviews.cvs.reading.schema import Record
from interviews.tailoring.composing.brief import Brief
from interviews.tailoring.composing.sheet import Action, Line, Sheet, Wording, place_of
from interviews.tailoring.rendering.style import DATE_FIELDS
from skillmemory.language.folding import mentions
from skillmemory.language.vocabulary import LANGUAGES
from skillmemory.procedures.choices import Contact, Dates, Section
from skillmemory.taxonomy.mentions import find_mentions

_CONTACT_FIELDS = {
    Contact.EMAIL.value: ("email",),
    Contact.PHONE.value: ("phone",),
    Contact.STREET.value: ("address", "postalCode"),
    Contact.LOCATION.value: ("location",),
    Contact.LINKS.value: ("url", "profiles"),
}
# Sections whose rows are no more than what this field names.
_NAMED_BY = {"skills": "name", "interests": "name", "languages": "language", "certificates": "name"}
_LISTS = ("highlights", "courses", "keywords", "unplaced")
_PARAGRAPHS = ("summary", "description")


@dataclass
class Unwanted:
    """The words never to print. One that is a skill counts under any of its names."""

    brief: Brief

    def found_in(self, text: str) -> list[str]:
        named = {
            mention.concept.id
            for language in (LANGUAGES if self._skills else ())
            for mention in find_mentions(text, language, self.brief.lexicon)
        }
        never = self.brief.preferences.never_print
        return [word for word in never if mentions(text, word) or self._skills.get(word) in named]

    @cached_property
    def _skills(self) -> dict[str, int]:
        found = {word: self.brief.lexicon.find(word) for word in self.brief.preferences.never_print}
        return {word: skill.concept.id for word, skill in found.items() if skill}


def omit_unwanted(sheet: Sheet) -> None:
    _omit_summary(sheet)
    _omit_contacts(sheet)
    _omit_months(sheet)
    _omit_words(sheet)
    _limit_bullets(sheet)


def _omit_summary(sheet: Sheet) -> None:
    basics = sheet.resume.get("basics", {})
    line = basics.get("summary")
    is_unwanted = line and not sheet.brief.preferences.summary and not _is_for_this_job(line)
    if is_unwanted and _omit(sheet, line, "summary"):
        del basics["summary"]


def _omit_contacts(sheet: Sheet) -> None:
    basics = sheet.resume.get("basics", {})
    removed = [
        holder.pop(name)
        for detail in sheet.brief.preferences.hidden_contacts
        for holder in (basics, basics.get("location", {}))
        for name in _CONTACT_FIELDS[detail]
        if holder.get(name)
    ]
    if removed:
        sheet.shaped_by.add("hidden_contacts")
    # A CV's header, read a second time from its footer, ends up in no section.
    unplaced = sheet.resume.get("meta", {}).get("unplaced", [])
    for line in list(unplaced):
        repeats = any(isinstance(text, str) and mentions(line.text, text) for text in removed)
        if repeats and _omit(sheet, line, "hidden_contacts"):
            unplaced.remove(line)


def _omit_months(sheet: Sheet) -> None:
    if sheet.brief.preferences.dates != Dates.YEAR:
        return
    for row in _rows(sheet):
        row.update(
            {name: row[name][:4] for name in row.keys() & DATE_FIELDS if _has_year(row[name])}
        )


def _omit_words(sheet: Sheet) -> None:
    if not sheet.brief.preferences.never_print:
        return
    unwanted = Unwanted(sheet.brief)

    def goes(line: Line, place: str = "") -> bool:
        is_unwanted = unwanted.found_in(line.text) and not _is_for_this_job(line)
        return bool(is_unwanted) and _omit(sheet, line, "never_print", place)

    for section, field in _NAMED_BY.items():
        rows = sheet.rows(section)
        rows[:] = [
            row for row in rows if field not in row or not goes(_as_line(row[field], section))
        ]
    for row in [sheet.resume.get("basics", {}), *_rows(sheet), sheet.resume.get("meta", {})]:
        had_keywords = bool(row.get("keywords"))
        for name in (name for name in _LISTS if name in row):
            row[name] = [line for line in row[name] if not goes(_as_line(line), _place(row))]
        for name in _PARAGRAPHS:
            if name in row and goes(_as_line(row[name]), _place(row)):
                del row[name]
        # Left alone, the heading of a group of skills would read as a skill.
        if had_keywords and not row["keywords"] and row in sheet.rows("skills"):
            row.clear()


def _limit_bullets(sheet: Sheet) -> None:
    if not (most := sheet.brief.preferences.most_bullets):
        return
    put_back = [c.line for c in sheet.changes if c.action == Action.OMIT]
    for row in (*sheet.rows("work"), *sheet.rows("volunteer")):
        lines = [line for line in row.get("highlights", ()) if line not in put_back]
        for line in sorted(lines, key=_merit, reverse=True)[most:]:
            if _omit(sheet, line, "most_bullets", place_of(row)):
                row["highlights"].remove(line)


def _omit(sheet: Sheet, line: Line, preference: str, place: str = "") -> bool:
    """Whether the line goes: the person may have put it back for this job."""
    if not sheet.offer(Action.OMIT, line.id, line=line, place=place):
        return False
    sheet.changes = [c for c in sheet.changes if c.line is not line or c.action == Action.OMIT]
    sheet.shaped_by.add(preference)
    return True


def _rows(sheet: Sheet) -> list[Record]:
    return [row for section in Section.values for row in sheet.rows(section)]


def _as_line(value: Line | str, section: str = "") -> Line:
    return value if isinstance(value, Line) else Line(value, "", section)


def _place(row: Record) -> str:
    return place_of(row) if "highlights" in row else ""


def _is_for_this_job(line: Line) -> bool:
    return line.section == "summary" and line.wording == Wording.TYPED


def _has_year(date: str) -> bool:
    return date[:4].isdecimal()


def _merit(line: Line) -> tuple[int, bool]:
    return line.worth, any(map(str.isdigit, line.text))
