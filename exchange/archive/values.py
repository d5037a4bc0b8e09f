"""How one field of a record is written to an export, and checked on its way back."""

import re
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from datetime import date, datetime
from functools import cache, partial
from typing import Any, Protocol

from django.contrib.postgres.fields import ArrayField
from django.db import models

from exchange.archive import shapes
from exchange.archive.shapes import Shape
from skillmemory.language.typed import is_id

Column = models.Field[Any, Any]
Row = dict[str, Any]

_LARGEST = {"PositiveSmallIntegerField": 2**15 - 1, "PositiveIntegerField": 10**9}
_YEARS = range(1000, 9000)


class Invalid(Exception):
    pass


class Outgoing(Protocol):
    def name_of(self, kind: str, pk: int) -> str | None: ...
    def skill_name(self, pk: int) -> str | None: ...
    def occasion_name(self, occasion: str) -> str: ...


class Incoming(Protocol):
    def pk_of(self, kind: str, name: object) -> int: ...
    def occasion_for(self, name: str) -> str: ...
    def attachment(self, path: object) -> Callable[[], bytes]: ...


def require(condition: object) -> None:
    if not condition:
        raise Invalid


@dataclass(frozen=True)
class Value:
    """Written as it is stored. Its column says what it may be, and `shape` narrows that."""

    shape: Shape | None = None
    _: KW_ONLY
    # Unless it has the field's name.
    column: str = ""
    # It names a record further on, so it is read once the whole list has been.
    is_late: bool = False

    def dump(self, stored: Any, export: Outgoing) -> Any:
        return stored.isoformat() if isinstance(stored, date) else stored

    def load(self, given: Any, column: Column, source: Incoming) -> Any:
        stored = _reader_for(column)(given)
        require(self.shape is None or self.shape(given))
        return stored


@dataclass(frozen=True, kw_only=True)
class Ref(Value):
    """The `id` of another record in the same export."""

    to: str

    def dump(self, stored: Any, export: Outgoing) -> Any:
        return export.name_of(self.to, stored)

    def load(self, given: Any, column: Column, source: Incoming) -> Any:
        return source.pk_of(self.to, given)


@dataclass(frozen=True, kw_only=True)
class SkillRef(Ref):
    """A shared skill's slug, or the `id` of one of the person's own."""

    to: str = "skill"

    def dump(self, stored: Any, export: Outgoing) -> Any:
        return export.skill_name(stored)


@dataclass(frozen=True, kw_only=True)
class Attachment(Value):
    """The path of a file in the ZIP. Its bytes are read only when they are stored."""

    folder: str
    filename: str

    def load(self, given: Any, column: Column, source: Incoming) -> Any:
        return source.attachment(given)


class Flag(Value):
    """Whether the column holds anything."""

    def dump(self, stored: Any, export: Outgoing) -> Any:
        return bool(stored)

    def load(self, given: Any, column: Column, source: Incoming) -> Any:
        return _flag(given)


class Occasion(Value):
    """An interview's `id`, or a name that only groups the episodes of something that is gone."""

    def dump(self, stored: Any, export: Outgoing) -> Any:
        return export.occasion_name(stored) if stored else None

    def load(self, given: Any, column: Column, source: Incoming) -> Any:
        require(isinstance(given, str))
        return source.occasion_for(given)


class LastQuestion(Value):
    def dump(self, stored: Any, export: Outgoing) -> Any:
        card = re.fullmatch(r"q(\d+)", stored)
        return export.name_of("question", int(card[1])) if card else None

    def load(self, given: Any, column: Column, source: Incoming) -> Any:
        return f"q{source.pk_of('question', given)}"


class UndoneChanges(Value):
    """Each is `action:subject`. The subject is a skill, or the fingerprint of a line."""

    _ABOUT_SKILLS = ("skill", "level")

    def dump(self, stored: Any, export: Outgoing) -> Any:
        def skill_name(pk: str) -> str | None:
            return export.skill_name(int(pk)) if is_id(pk) else None

        return self._with_skills(stored, skill_name)

    def load(self, given: Any, column: Column, source: Incoming) -> Any:
        require(shapes.list_of(shapes.text(200))(given))
        return self._with_skills(given, partial(source.pk_of, "skill"))

    def _with_skills(self, keys: list[str], rename: Callable[[str], object]) -> list[str]:
        renamed = []
        for key in keys:
            action, _, subject = key.partition(":")
            if action not in self._ABOUT_SKILLS:
                renamed.append(key)
            elif skill := rename(subject):
                renamed.append(f"{action}:{skill}")
        return renamed


@cache
def _reader_for(column: Column) -> Callable[[Any], Any]:
    if column.choices:
        choices = {choice for choice, _label in column.flatchoices}
        return partial(_checked, shapes.one_of(choices | {""} if column.blank else choices))
    match column:
        case models.BooleanField():
            return _flag
        case models.DateTimeField():
            return _moment
        case models.DateField():
            return partial(_parsed, date.fromisoformat)
        case models.IntegerField():
            largest = _LARGEST[column.get_internal_type()]
            return partial(_checked, lambda given: type(given) is int and 0 <= given <= largest)
        case models.JSONField() | ArrayField():
            return lambda given: given
    return partial(_checked, shapes.text(column.max_length or shapes.LONGEST_TEXT))


def _checked(shape: Shape, given: Any) -> Any:
    require(shape(given))
    return given


def _flag(given: Any) -> Any:
    require(isinstance(given, bool))
    return given


def _moment(given: Any) -> Any:
    moment = _parsed(datetime.fromisoformat, given)
    require(moment.tzinfo and moment.year in _YEARS)
    return moment


def _parsed(parse: Callable[[str], date], given: Any) -> Any:
    try:
        return parse(given)
    except (TypeError, ValueError):
        raise Invalid from None
