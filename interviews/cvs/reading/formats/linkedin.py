"""LinkedIn's data export: a ZIP of CSV files, any of which may be missing."""

import csv
import io
import re
from collections.abc import Iterator
from importlib.resources import files
from pathlib import PurePosixPath

import yaml

from skillmemory.language.decoding import decode
from skillmemory.language.dialects import SEPARATORS, Dialect
from skillmemory.language.folding import label_key
from skillmemory.language.unzipping import BrokenZip, is_locked, open_zip, unpack, unpacked_size

from ..errors import Problem, UnreadableCV
from ..limits import MAX_UNPACKED_BYTES, check_length
from ..schema import Record
from .descriptions import DESCRIPTION_FIELDS, described
from .json_resume import conform

Row = dict[str, str]

_TABLES: dict[str, Record] = {
    label_key(name): table
    | {"columns": {label_key(column): field for column, field in table["columns"].items()}}
    for name, table in yaml.safe_load((files(__package__) / "linkedin.yaml").read_bytes()).items()
}
_LINKS = re.compile(r"(?:https?://|www\.)[^\s,\]]+|\b[a-z0-9-]+\.[a-z]{2,}[^\s,\]]*")


def read(data: bytes) -> Record:
    resume: Record = {"basics": {}, "other": []}
    try:
        for table, text in _tables(data):
            for row in _rows(text, table):
                _add(resume, table, row)
    except (BrokenZip, csv.Error) as error:
        raise UnreadableCV(Problem.CORRUPT) from error
    return conform(resume)


def _tables(data: bytes) -> Iterator[tuple[Record, str]]:
    with open_zip(data) as archive:
        members = {_table_name(member.filename): member for member in archive.infolist()}
        wanted = {name: members[name] for name in _TABLES if name in members}
        if not wanted:
            raise UnreadableCV(Problem.UNSUPPORTED)
        if any(map(is_locked, wanted.values())):
            raise UnreadableCV(Problem.PASSWORD)
        if unpacked_size(wanted.values()) > MAX_UNPACKED_BYTES:
            raise UnreadableCV(Problem.TOO_LARGE)
        for name, member in wanted.items():
            text = decode(unpack(archive, member))
            check_length(sum(map(str.isalnum, text)))
            yield _TABLES[name], text


def _table_name(filename: str) -> str:
    path = PurePosixPath(filename.replace("\\", "/"))
    is_table = path.suffix.lower() == ".csv" and not path.name.startswith(".")
    return label_key(path.stem) if is_table else ""


def _rows(text: str, table: Record) -> list[Row]:
    """A spreadsheet may have saved it again, with another delimiter or notes above the header."""

    def known(cells: list[str]) -> int:
        return sum(label_key(cell) in table["columns"] for cell in cells)

    lines = list(io.StringIO(text, newline=""))
    grids = [list(Dialect(separator).rows(lines, strict=False)) for separator in SEPARATORS]
    grid = max(grids, key=lambda grid: max(map(known, grid), default=0))
    header = max(grid, key=known, default=[])
    if not known(header):
        return [{"": " | ".join(cells)} for cells in grid]
    rows = (cells for cells in grid[grid.index(header) + 1 :] if cells != header)
    named = [
        dict(zip(header, cells, strict=False)) | {"": ", ".join(cells[len(header) :])}
        for cells in rows
    ]
    return sorted(named, key=lambda row: row.get("Primary") != "Yes")


def _add(resume: Record, table: Record, row: Row) -> None:
    section = table["section"]
    entry, extras = _fields(row, table["columns"])
    if section == "basics":
        links = _LINKS.findall(entry.get("profiles", ""))
        entry |= {"profiles": links} if links else {}
        extras += [value for name, value in entry.items() if name in resume[section]]
        resume[section] = entry | resume[section]
    else:
        text = described(section, entry.pop("text", "")) if section in DESCRIPTION_FIELDS else {}
        resume.setdefault(section, []).append(entry | text)
        extras = [" | ".join([entry.get("name", ""), *extras]).lstrip(" |")] if extras else []
    resume["other"] += extras


def _fields(row: Row, columns: dict[str, str | None]) -> tuple[Record, list[str]]:
    entry: Record = {}
    cells = {label_key(column): (column, cell) for column, cell in row.items() if cell.strip()}
    for name, field in columns.items():
        if (found := cells.pop(name, None)) and field:
            glue = "\n" if field == "text" else " "
            entry[field] = glue.join([entry.get(field, ""), found[1]]).strip()
    return entry, [f"{column}: {cell}".lstrip(": ") for column, cell in cells.values()]
