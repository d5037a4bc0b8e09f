"""The terms in which `layout` describes each kind of record."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import Any, cast

from django.db.models import Model, Q, QuerySet
from django_stubs_ext import StrOrPromise

from exchange.archive.values import Attachment, Column, Row, Value

# Given the account's value and the export's, the one to keep.
Merge = Callable[[Any, Any], Any]


class Nesting(Enum):
    LIST = auto()
    ONE = auto()
    # A list of the values of its only field.
    BARE = auto()


@dataclass(frozen=True, eq=False)
class Kind:
    """One kind of record. `name` and the keys of `fields` and `parts` belong to the format."""

    name: str
    model: type[Model]
    fields: Mapping[str, Value]
    _: KW_ONLY
    # A kind has a file of its own, or is one of the `parts` of another.
    file: str = ""
    parts: Mapping[str, "Kind"] = field(default_factory=dict)
    nesting: Nesting = Nesting.LIST
    # The way to its owner or, for a part, to the record that holds it.
    via: str = "owner"
    only: Q = field(default_factory=Q)
    has_id: bool = False
    # What a preview calls them. Those without a label are too slight to mention.
    label: StrOrPromise = ""
    # Fills in the columns that follow from the fields.
    complete: Callable[[Row], Row] = lambda row: {}

    # What makes it a record that the account has already: some columns, or a key made from them.
    same: str | Callable[[Row], Hashable] = ""
    # Earlier values of those columns, for a record that has changed since an export was made.
    once_was: Callable[[Row], Iterable[Row]] = lambda row: ()
    # Whether an imported record has gained too much to be passed over for its earlier form here.
    outgrows: Callable[[Row, Row], bool] = lambda imported, here: False
    # Whether two with the same key are one, even within an export.
    is_unique: bool = False
    merging: Mapping[str, Merge] = field(default_factory=dict)
    # Whether a part may be added to a record that the account has already.
    joins_existing: Callable[[Row], bool] = lambda row: True

    @cached_property
    def columns(self) -> dict[str, Column]:
        """By field name."""
        return {name: self.column(value.column or name) for name, value in self.fields.items()}

    @cached_property
    def light_columns(self) -> list[str]:
        return [
            column.attname
            for name, column in self.columns.items()
            if not isinstance(self.fields[name], Attachment)
        ]

    def column(self, name: str) -> Column:
        return cast(Column, self.model._meta.get_field(name))

    def rows(self, **lookups: object) -> QuerySet[Any]:
        return self.model._default_manager.filter(self.only, **lookups).order_by("pk")

    def walk(self, above: str = "") -> Iterator[tuple["Kind", str]]:
        """Itself and its parts at any depth, each with the way to its owner."""
        path = f"{self.via}__{above}" if above else self.via
        yield self, path
        for part in self.parts.values():
            yield from part.walk(path)


def fields(plain: str = "", **others: Value | str) -> dict[str, Value]:
    """A string among `others` is the column of a plain field that goes by another name."""
    named = {
        name: Value(column=value) if isinstance(value, str) else value
        for name, value in others.items()
    }
    return dict.fromkeys(plain.split(), Value()) | named


def either(here: Any, imported: Any) -> Any:
    return here or imported


def both_texts(here: str, imported: str) -> str:
    if imported in here:
        return here
    return imported if here in imported else f"{here}\n\n{imported}"


def never(row: Row) -> bool:
    return False
