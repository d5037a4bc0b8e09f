"""Read an export's records as checked rows. A reference can only name an earlier record."""

import secrets
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import Any

from django.db import models

from exchange.archive import layout
from exchange.archive.kinds import Kind, Nesting
from exchange.archive.package import MANIFEST, MAX_RECORDS, Damaged, Package, TooLarge, part_path
from exchange.archive.values import Column, Invalid, Row, require


@dataclass
class Entry:
    """A record on its way in. `place` says where it is in the export, for a refusal."""

    record: Row
    row: Row
    place: str
    holder: "Entry | None" = None
    pk: int = 0
    is_new: bool = True

    @property
    def title(self) -> str:
        own = self.row.get("title") or self.row.get("wording")
        return own or (self.holder.title if self.holder else "")


class Source:
    def __init__(self, package: Package) -> None:
        package.check()
        self.package = package
        self._counts = package.manifest.get("counts")
        files = {kind.file for kind in layout.FILES}
        if not isinstance(self._counts, dict) or not self._counts.keys() <= files:
            raise Damaged(MANIFEST)
        self._pks: dict[str, dict[str, int]] = defaultdict(dict)
        self._occasions: dict[str, str] = defaultdict(lambda: f"past:{secrets.token_hex(12)}")
        self._records_read = 0

    def lists_of(self, kind: Kind) -> Iterator[list[Entry]]:
        """One for each of its files. The manifest's count tells if one is missing."""
        found = 0
        for number in count(1):
            if (path := part_path(kind.file, number)) not in self.package:
                break
            records = self.package.json(path)
            if not isinstance(records, list):
                raise Damaged(path)
            found += len(records)
            yield [self._entry(kind, each, f"{path} › {n}") for n, each in enumerate(records, 1)]
        if found != (self._counts or {}).get(kind.file, 0):
            raise Damaged(part_path(kind.file, 1))

    def parts_of(self, holder: Entry, name: str, kind: Kind) -> list[Entry]:
        given, place = holder.record.get(name), f"{holder.place} › {name}"
        if given is None:
            return []
        if kind.nesting is Nesting.ONE:
            return [self._entry(kind, given, place, holder)]
        if not isinstance(given, list):
            raise Damaged(place)
        if kind.nesting is Nesting.BARE:
            given = [dict.fromkeys(kind.fields, value) for value in given]
        return [self._entry(kind, each, f"{place} {n}", holder) for n, each in enumerate(given, 1)]

    def load(self, kind: Kind, name: str, given: object, place: str) -> Any:
        column = kind.columns[name]
        try:
            if given is None:
                return _default_of(column)
            return kind.fields[name].load(given, column, self)
        except Invalid:
            raise Damaged(f"{place} › {name}") from None

    def register(self, kind: Kind, name: object, entry: Entry) -> None:
        is_skill = kind in (layout.OWN_SKILL, layout.SHARED_SKILL)
        pks = self._pks["skill" if is_skill else kind.name]
        if not isinstance(name, str) or name in pks:
            raise Damaged(f"{entry.place} › id")
        pks[name] = entry.pk

    def pk_of(self, kind: str, name: object) -> int:
        require(isinstance(name, str) and name in self._pks[kind])
        return self._pks[kind][str(name)]

    def occasion_for(self, name: str) -> str:
        interview = self._pks["interview"].get(name)
        return f"interview:{interview}" if interview else self._occasions[name]

    def attachment(self, path: object) -> Callable[[], bytes]:
        require(isinstance(path, str) and path in self.package)
        return partial(self.package.read, str(path))

    def _entry(self, kind: Kind, record: object, place: str, holder: Entry | None = None) -> Entry:
        self._records_read += 1
        if self._records_read > MAX_RECORDS:
            raise TooLarge
        if not isinstance(record, dict):
            raise Damaged(place)
        row = {
            column.attname: self.load(
                kind, name, None if kind.fields[name].is_late else record.get(name), place
            )
            for name, column in kind.columns.items()
        }
        return Entry(record, row, place, holder)


def _default_of(column: Column) -> Any:
    """For a field that is null or missing, as a later one is from an earlier export."""
    if column.null:
        return None
    # Dates tell one record from another, so today's cannot stand in.
    require(not isinstance(column, models.DateField))
    if column.has_db_default():
        return column.db_default
    require(column.blank or column.has_default())
    return column.get_default()
