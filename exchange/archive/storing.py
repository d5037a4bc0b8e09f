"""Add an export's records to an account, except those that it has already."""

import json
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any

from django.db import connection, models

from accounts.models import User
from exchange.archive.kinds import Kind, Nesting, both_texts
from exchange.archive.package import Damaged
from exchange.archive.report import Clash, Report
from exchange.archive.source import Entry, Source
from exchange.archive.values import Column, Row, SkillRef
from skillmemory.taxonomy.catalogue import survivors
from skillmemory.taxonomy.copying import copy_rows

# The rows that a record may turn out to be, by holder and key.
Index = dict[Hashable, deque[Row]]
# Each can lengthen its text, and the report quotes that text every time.
_MOST_MERGES_INTO_A_ROW = 20


class Store:
    def __init__(self, owner: User, source: Source) -> None:
        self.owner, self.source = owner, source
        self.report = Report()
        self.added: dict[Kind, set[int]] = defaultdict(set)
        self._survivors = survivors()
        self._merges: Counter[tuple[Kind, int]] = Counter()

    def restore(self, kind: Kind, adjust: Callable[[Row], Row] = lambda row: {}) -> None:
        """One kind with its parts. `adjust` gives the columns that the account decides."""
        owned = {"owner_id": self.owner.pk} if kind.via == "owner" else {}
        index = self._index(kind, **{kind.via: self.owner})
        late = []
        for entries in self.source.lists_of(kind):
            for entry in entries:
                entry.row |= owned | adjust(entry.row)
            self._store(kind, entries, index)
            late += [
                (name, entry.record[name], entry.place, entry.pk)
                for name, value in kind.fields.items()
                for entry in entries
                if value.is_late and entry.is_new and entry.record.get(name) is not None
            ]
        for name, given, place, pk in late:
            value = self.source.load(kind, name, given, place)
            kind.rows(pk=pk).update(**{kind.columns[name].attname: value})

    def _store(self, kind: Kind, entries: list[Entry], index: Index) -> None:
        if not entries:
            return
        _reserve_ids(kind, entries)
        kept, twins = [], []
        keys = {self._key(kind, entry.row) for entry in entries}
        for entry in entries:
            if twin := self._twin_of(kind, entry, index, keys):
                entry.pk, entry.is_new = twin["pk"], False
                twins.append((entry, twin))
            elif entry.holder and not entry.holder.is_new and not kind.joins_existing(entry.row):
                continue
            if kind.has_id:
                self.source.register(kind, entry.record.get("id"), entry)
            kept.append(entry)
        self._insert(kind, [entry for entry in kept if entry.is_new])
        for entry, twin in twins:
            self._merge(kind, entry, twin)
        for name, part in kind.parts.items():
            self._store_parts(kept, name, part)

    def _store_parts(self, holders: Sequence[Entry], name: str, kind: Kind) -> None:
        entries, column = [], kind.column(kind.via).attname
        for holder in holders:
            for entry in self.source.parts_of(holder, name, kind):
                entry.row[column] = holder.pk
                entries.append(entry)
        if kind.has_id:
            # Their numbers give their order across holders, which the new rows keep.
            entries.sort(key=lambda entry: (len(name := str(entry.record.get("id"))), name))
        known = [holder.pk for holder in holders if not holder.is_new]
        self._store(kind, entries, self._index(kind, **{f"{kind.via}__in": known}))

    def _index(self, kind: Kind, **lookups: object) -> Index:
        holder = () if kind.file else (kind.column(kind.via).attname,)
        index: Index = defaultdict(deque)
        former: Index = {}
        for row in kind.rows(**lookups).values("pk", *holder, *kind.light_columns).iterator():
            key = self._key(kind, row)
            twin = {name: row[name] for name in ("pk", *kind.merging)} | {"key": key}
            index[key].append(twin)
            former |= {self._key(kind, row | was): deque([twin]) for was in kind.once_was(row)}
        return defaultdict(deque, former | index)

    def _twin_of(self, kind: Kind, entry: Entry, index: Index, keys: set[Hashable]) -> Row | None:
        alike = index[self._key(kind, entry.row)]
        if not kind.is_unique and kind.nesting is Nesting.LIST:
            return alike.popleft() if alike else None
        if alike:
            return alike[0]
        if twin := self._earlier_form(kind, entry.row, index, keys):
            return twin
        alike.append({"pk": entry.pk} | {name: entry.row[name] for name in kind.merging})
        return None

    def _earlier_form(self, kind: Kind, row: Row, index: Index, keys: set[Hashable]) -> Row | None:
        """A row that is now what the record once was, unless the export holds that one too."""
        for key in (self._key(kind, row | was) for was in kind.once_was(row)):
            for twin in index.get(key, ()):
                is_free = twin.get("key") == key and key not in keys
                if is_free and not kind.outgrows(row, kind.rows(pk=twin["pk"]).values().get()):
                    keys.add(key)
                    return twin
        return None

    def _key(self, kind: Kind, row: Row) -> Hashable:
        holder = None if kind.file else row[kind.column(kind.via).attname]
        if callable(kind.same):
            return holder, kind.same(row)
        names = kind.light_columns if kind.nesting is Nesting.BARE else kind.same.split()
        return holder, *(self._comparable(kind, name, row[name]) for name in names)

    def _comparable(self, kind: Kind, column: str, value: Any) -> Hashable:
        if value and isinstance(kind.fields.get(column.removesuffix("_id")), SkillRef):
            return self._survivors[value]
        return json.dumps(value, sort_keys=True) if isinstance(value, dict) else value

    def _insert(self, kind: Kind, entries: Sequence[Entry]) -> None:
        if not entries:
            return
        rows = [entry.row | kind.complete(entry.row) for entry in entries]
        columns = [
            column
            for column in kind.model._meta.concrete_fields
            if column.attname in rows[0] or not column.has_db_default()
        ]
        copy_rows(kind.model, [str(column.column) for column in columns], _cells(columns, rows))
        self.added[kind].update(entry.pk for entry in entries)
        if kind.label:
            self.report.added[kind.name] = len(self.added[kind])

    def _merge(self, kind: Kind, entry: Entry, twin: Row) -> None:
        self.report.already_here += bool(kind.label)
        changes = {}
        for column, merge in kind.merging.items():
            here, imported = twin[column], entry.row[column]
            if (merged := merge(here, imported)) != here:
                changes[column] = twin[column] = merged
                if merge is both_texts and merged != imported:
                    subject = " · ".join(filter(None, (str(kind.label), entry.title)))
                    self.report.clashes.append(Clash(subject, here, imported))
        if changes:
            self._merges[kind, entry.pk] += 1
            if self._merges[kind, entry.pk] > _MOST_MERGES_INTO_A_ROW:
                raise Damaged(entry.place)
            kind.rows(pk=entry.pk).update(**changes)
            self.report.completed += 1


def _reserve_ids(kind: Kind, entries: Sequence[Entry]) -> None:
    """Rows are copied in, which is quick and keeps their dates, but gives no ids back."""
    meta = kind.model._meta
    if not meta.pk.is_relation:
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT nextval(sequence) FROM CAST(pg_get_serial_sequence(%s, 'id') AS regclass)"
                " AS sequence, generate_series(1, %s)",
                [meta.db_table, len(entries)],
            )
            for entry, (pk,) in zip(entries, cursor.fetchall(), strict=True):
                entry.row["id"] = pk
    for entry in entries:
        entry.pk = entry.row[meta.pk.attname]


def _cells(columns: Sequence[Column], rows: Iterable[Row]) -> Iterable[list[object]]:
    defaults = {column.attname: column.get_default() for column in columns}
    documents = [column.attname for column in columns if isinstance(column, models.JSONField)]
    files = [column.attname for column in columns if isinstance(column, models.BinaryField)]
    for row in rows:
        cells = defaults | row
        cells |= {name: json.dumps(cells[name]) for name in documents if cells[name] is not None}
        cells |= {name: cells[name]() for name in files}
        yield [cells[name] for name in defaults]
