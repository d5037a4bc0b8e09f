"""Write everything of one person to a ZIP, a few records at a time."""

import json
import zipfile
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import PurePosixPath
from typing import IO, Any

import yaml
from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils import timezone, translation
from django.utils.text import slugify

from accounts.languages import current_language
from accounts.models import User
from exchange.archive import guides, layout
from exchange.archive.kinds import Kind, Nesting
from exchange.archive.package import FORMAT, MANIFEST, MEGABYTE, PREFERENCES, VERSION, part_path
from exchange.archive.values import Attachment, Row
from skillmemory.procedures.preferences import preferences_of
from skillmemory.taxonomy.models import Skill

PART_CHARACTERS = 2 * MEGABYTE
_ROWS_AT_ONCE = 100


def write_export(owner: User, file: IO[bytes]) -> None:
    with (
        _snapshot(),
        translation.override(owner.language or current_language()),
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive,
    ):
        _Export(owner, archive).write()


@contextmanager
def _snapshot() -> Iterator[None]:
    """Every query sees the same moment, and nobody has to wait for it."""
    is_outermost = not connection.in_atomic_block
    with transaction.atomic():
        if is_outermost:
            with connection.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        yield


class _Export:
    def __init__(self, owner: User, archive: zipfile.ZipFile) -> None:
        self._owner, self._archive = owner, archive
        self._numbers = {
            kind.name: _numbered(kind.rows(**{path: owner}))
            for kind, path in layout.OWNER_PATHS.items()
            if kind.has_id
        }
        self._slugs = dict(Skill.objects.filter(owner=None).values_list("pk", "slug"))
        self._shared_skills: set[int] = set()
        self._past_occasions: dict[str, int] = {}
        self._attached: Counter[str] = Counter()

    def write(self) -> None:
        counts = {
            kind.file: self._write_list(kind, kind.rows(**{kind.via: self._owner}))
            for kind in layout.FILES
            if kind is not layout.SHARED_SKILL
        }
        named = Skill.objects.filter(pk__in=self._shared_skills).order_by("slug")
        counts[layout.SHARED_SKILL.file] = self._write_list(layout.SHARED_SKILL, named)
        preferences = preferences_of(self._owner).as_dict()
        self._put(PREFERENCES, yaml.safe_dump(preferences, allow_unicode=True, sort_keys=False))
        for path, text in guides.for_owner(self._owner).items():
            self._put(path, text)
        manifest = {
            "format": FORMAT,
            "version": VERSION,
            "exported_at": timezone.now().isoformat(),
            "account": {"email": self._owner.email, "language": self._owner.language},
            "counts": dict(sorted(counts.items())),
        }
        self._put(MANIFEST, _as_json(manifest) + "\n")

    def name_of(self, kind: str, pk: int) -> str | None:
        number = self._numbers[kind].get(pk)
        return f"{kind} {number}" if number else None

    def skill_name(self, pk: int) -> str | None:
        if pk not in self._slugs:
            return self.name_of(layout.OWN_SKILL.name, pk)
        self._shared_skills.add(pk)
        return self._slugs[pk]

    def occasion_name(self, occasion: str) -> str:
        kind, _, pk = occasion.partition(":")
        if kind == "interview" and pk.isdecimal() and (name := self.name_of(kind, int(pk))):
            return name
        return f"past {self._past_occasions.setdefault(occasion, len(self._past_occasions) + 1)}"

    def attach(self, folder: str, filename: str, content: bytes) -> str:
        """Under a plain name, which every file system and ZIP tool leaves as it is."""
        self._attached[folder] += 1
        name = PurePosixPath(filename)
        stem = slugify(f"{self._attached[folder]} {name.stem}")[:80]
        path = f"{folder}/{stem}.{slugify(name.suffix)[:10]}".rstrip(".")
        self._put(path, content)
        return path

    def _write_list(self, kind: Kind, rows: QuerySet[Any]) -> int:
        """A long list goes on in a second file, so that no reader has to hold all of it."""
        count = 0
        for number, part in enumerate(_in_parts(self._all_records(kind, rows)), start=1):
            lines = ",\n".join(part).replace("\n", "\n  ")
            self._put(part_path(kind.file, number), f"[\n  {lines}\n]\n" if part else "[]\n")
            count += len(part)
        return count

    def _all_records(self, kind: Kind, rows: QuerySet[Any]) -> Iterator[str]:
        stream = rows.values("pk", *kind.light_columns).iterator(_ROWS_AT_ONCE)
        while some := list(islice(stream, _ROWS_AT_ONCE)):
            yield from map(_as_json, self._records(kind, some))

    def _records(self, kind: Kind, rows: Sequence[Row]) -> list[Row]:
        records = {row["pk"]: self._record(kind, row) for row in rows}
        for name, part in kind.parts.items():
            held = self._parts_of(list(records), part)
            for pk, record in records.items():
                record[name] = _nested(held[pk], part.nesting)
        return list(records.values())

    def _parts_of(self, holders: list[int], part: Kind) -> dict[int, list[Row]]:
        found = part.rows(**{f"{part.via}__in": holders})
        rows = list(found.values("pk", part.via, *part.light_columns))
        held = defaultdict(list)
        for row, record in zip(rows, self._records(part, rows), strict=True):
            held[row[part.via]].append(record)
        return held

    def _record(self, kind: Kind, row: Row) -> Row:
        record: Row = {"id": self.name_of(kind.name, row["pk"])} if kind.has_id else {}
        for name, value in kind.fields.items():
            column = kind.columns[name].attname
            if isinstance(value, Attachment):
                file = kind.rows(pk=row["pk"]).values_list(value.filename, column).get()
                record[name] = self.attach(value.folder, *file)
            else:
                record[name] = None if row[column] is None else value.dump(row[column], self)
        return record

    def _put(self, path: str, content: str | bytes) -> None:
        member = zipfile.ZipInfo(path, timezone.localtime().timetuple()[:6])
        member.external_attr = 0o100644 << 16
        self._archive.writestr(member, content, zipfile.ZIP_DEFLATED)


def _numbered(rows: QuerySet[Any]) -> dict[int, int]:
    return {pk: number for number, pk in enumerate(rows.values_list("pk", flat=True), start=1)}


def _nested(records: list[Row], nesting: Nesting) -> object:
    if nesting is Nesting.ONE:
        return records[0] if records else None
    if nesting is Nesting.BARE:
        return [value for record in records for value in record.values()]
    return records


def _in_parts(records: Iterable[str]) -> Iterator[list[str]]:
    part: list[str] = []
    size = 0
    for record in records:
        if part and size + len(record) > PART_CHARACTERS:
            yield part
            part, size = [], 0
        part.append(record)
        size += len(record)
    yield part


def _as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, indent=2)
