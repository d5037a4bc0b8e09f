"""The backup file. Every later release must read each version of it.

Version 1 is a ZIP of:

    tables/NAME.tsv   a table's rows, in the text format of Postgres's COPY, as UTF-8
    secret_key
    manifest.json     a `Manifest`, which comes last, so that an unfinished file has none
"""

import hashlib
import json
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from io import BufferedWriter
from typing import IO, Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from pydantic import BaseModel

from config.local.messages import Refusal
from config.schema import Migration

FORMAT = "skill-memory-backup"
VERSION = 1
MANIFEST = "manifest.json"
SECRET_KEY = "secret_key"
ACCOUNTS = "accounts_user"

_PERSONAL_EXPORT = "skill-memory-export"
_CHUNK = 2**20
_BROKEN = (BadZipFile, zlib.error, EOFError, KeyError, OSError, RuntimeError, ValueError)


class Table(BaseModel):
    name: str
    columns: list[str]
    rows: int
    # By column, so that not even the id of a deleted row is given out again.
    last_ids: dict[str, int]


class Manifest(BaseModel):
    format: str = FORMAT
    version: int = VERSION
    created_at: datetime
    migrations: list[Migration]
    tables: list[Table]
    sha256: dict[str, str]

    @property
    def accounts(self) -> int:
        return sum(table.rows for table in self.tables if table.name == ACCOUNTS)


class FromANewerVersion(Refusal):
    def __init__(self) -> None:
        super().__init__("A newer Skill Memory made this backup. Upgrade, then restore it.")


def member_of(table: str) -> str:
    return f"tables/{table}.tsv"


class Writer:
    """It never seeks, so the output may be a pipe."""

    def __init__(self, output: IO[bytes]) -> None:
        # Vectors and PDFs are most of the bytes, and trying harder gains little on them.
        self._zip = ZipFile(output, "w", ZIP_DEFLATED, compresslevel=1)
        self._sha256: dict[str, str] = {}

    def add(self, name: str, chunks: Iterable[bytes]) -> None:
        digest = hashlib.sha256()
        member: Any = self._zip.open(name, "w", force_zip64=True)
        with BufferedWriter(member, _CHUNK) as buffered:
            for chunk in chunks:
                digest.update(chunk)
                buffered.write(chunk)
        self._sha256[name] = digest.hexdigest()

    def finish(
        self, moment: datetime, migrations: list[Migration], tables: list[Table]
    ) -> Manifest:
        manifest = Manifest(
            created_at=moment, migrations=migrations, tables=tables, sha256=self._sha256
        )
        self._zip.writestr(MANIFEST, manifest.model_dump_json(indent=1))
        return manifest

    def close(self) -> None:
        self._zip.close()


class Package:
    """Opening one reads all of it, so that damage is found before anything is changed."""

    def __init__(self, file: IO[bytes]) -> None:
        try:
            self._zip = ZipFile(file)
            fields = json.loads(self._zip.read(MANIFEST))
        except _BROKEN:
            fields = None
        _require_known_format(fields)
        with _reading(MANIFEST):
            self.manifest = Manifest.model_validate(fields)
        for name in (SECRET_KEY, *(member_of(table.name) for table in self.manifest.tables)):
            self._verify(name)

    @property
    def secret_key(self) -> str:
        return self._zip.read(SECRET_KEY).decode()

    def rows_of(self, table: Table) -> Iterator[bytes]:
        return self._chunks_of(member_of(table.name))

    def _chunks_of(self, name: str) -> Iterator[bytes]:
        with self._zip.open(name) as member:
            while chunk := member.read(_CHUNK):
                yield chunk

    def _verify(self, name: str) -> None:
        digest = hashlib.sha256()
        with _reading(name):
            for chunk in self._chunks_of(name):
                digest.update(chunk)
            if digest.hexdigest() != self.manifest.sha256[name]:
                raise ValueError


def _require_known_format(fields: object) -> None:
    match fields:
        case {"format": kind} if kind == _PERSONAL_EXPORT:
            raise Refusal("This is one person's export, not a backup. Use import_data EMAIL FILE.")
        case {"format": kind, "version": int(version)} if kind == FORMAT:
            if version > VERSION:
                raise FromANewerVersion
        case _:
            raise Refusal("This is not a Skill Memory backup, or it was cut short.")


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except _BROKEN:
        raise Refusal(f"This backup is damaged in {name}. Use another copy.") from None
