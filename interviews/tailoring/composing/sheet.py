"""A tailored CV while it is being composed: a JSON Resume whose lines know their source."""

from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _

from interviews.cvs.reading.schema import Record, pruned, values_in
from interviews.tailoring.composing.brief import Brief
from interviews.tailoring.models import fingerprint
from skillmemory.models import Answer

# The fields that hold prose. Names of people, employers and schools, and dates, are never touched.
_PROSE = {
    "basics": ("label", "summary"),
    "work": ("position", "summary", "highlights"),
    "volunteer": ("position", "summary", "highlights"),
    "projects": ("description", "highlights"),
    "education": ("studyType", "area", "courses"),
    "skills": ("name", "level", "keywords"),
    "languages": ("language", "fluency"),
    "certificates": ("name",),
    "awards": ("summary",),
    "publications": ("summary",),
    "interests": ("name", "keywords"),
    "meta": ("unplaced",),
}
WITH_BULLETS = ("work", "volunteer", "projects")


class Wording(StrEnum):
    ORIGINAL = auto()
    PROPOSED = auto()
    TYPED = auto()


@dataclass(eq=False)
class Line:
    """`original` is the person's own text, from their CV or, with `answer`, from memory."""

    original: str
    language: str
    section: str
    text: str = ""
    wording: Wording = Wording.ORIGINAL
    answer: Answer | None = None
    is_story: bool = False
    employer: str = ""
    worth: int = 0
    # How many earlier lines of the CV have the same words.
    repeat: int = 0

    def __post_init__(self) -> None:
        self.text = self.text or self.original

    @property
    def key(self) -> str:
        """Shared by lines with the same words, which share a rewording."""
        return fingerprint(self.original)

    @property
    def id(self) -> str:
        return f"{self.key}-{self.repeat}" if self.repeat else self.key

    @property
    def anchor(self) -> str:
        """Its section of My CV."""
        return "unplaced" if self.section == "meta" else self.section


class StoryGroup(dict[str, Any]):
    """A row made for stories that have no role on the CV. Without them it is not printed."""


class Action(models.TextChoices):
    SUMMARY = "summary", _("Summary written for this job")
    STORY = "story", _("Story added")
    SKILL = "skill", _("Skill added")
    LEVEL = "level", _("Level updated")
    WORDING = "wording", _("Reworded")
    ORDER = "order", _("Most relevant first")
    CUT = "cut", _("Cut to fit the page")
    OMIT = "omit", _("Left out by your preferences")


@dataclass(frozen=True)
class Change:
    action: Action
    key: str
    is_undone: bool
    line: Line | None = None
    before: str = ""
    place: str = ""


@dataclass
class Sheet:
    brief: Brief
    resume: Record
    changes: list[Change] = field(default_factory=list)
    page_count: int = 0
    # The names of the preferences that changed what it says.
    shaped_by: set[str] = field(default_factory=set)

    @classmethod
    def start(cls, brief: Brief) -> "Sheet":
        resume = deepcopy(brief.cv.resume)
        for section, fields in _PROSE.items():
            rows = resume.get(section, [])
            for row in rows if isinstance(rows, list) else [rows]:
                for name in row.keys() & fields:
                    row[name] = _as_lines(row[name], brief.cv_language, section)
        sheet, seen = cls(brief, resume), Counter[str]()
        for line in sheet.lines():
            line.repeat = seen[line.original]
            seen[line.original] += 1
        return sheet

    def offer(self, action: Action, subject: object, **details: Any) -> bool:
        """Note a change, and return whether to make it: the person may have undone it."""
        key = change_key(action, subject)
        is_undone = key in self.brief.choices.undone
        self.changes.append(Change(action, key, is_undone, **details))
        return not is_undone

    def rows(self, section: str) -> list[Record]:
        rows: list[Record] = self.resume.setdefault(section, [])
        return rows

    def rows_with_bullets(self) -> list[Record]:
        return [
            row for section in WITH_BULLETS for row in self.rows(section) if "highlights" in row
        ]

    def lines(self) -> list[Line]:
        return [value for value in values_in(self.resume) if isinstance(value, Line)]

    def plain(self, without: frozenset[Line] = frozenset()) -> Record:
        return pruned(_as_text(self.resume, without))


def change_key(action: Action, subject: object) -> str:
    return f"{action}:{subject}"


def place_of(row: Record) -> str:
    return str(_as_text(row.get("name") or row.get("organization") or row.get("position", "")))


def _as_lines(value: str | list[str], language: str, section: str) -> Line | list[Line]:
    if isinstance(value, list):
        return [Line(text, language, section) for text in value]
    return Line(value, language, section)


def _as_text(value: object, without: frozenset[Line] = frozenset()) -> Any:
    match value:
        case Line():
            return "" if value in without else value.text
        case StoryGroup() if without.issuperset(value["highlights"]):
            return {}
        case dict():
            return {name: _as_text(item, without) for name, item in value.items()}
        case list():
            return [_as_text(item, without) for item in value]
    return value
