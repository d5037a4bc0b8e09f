"""Tell each file's format by its header, and read it. Nothing is stored here."""

import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from django.utils.translation import gettext as _

from skillmemory.language.typed import one_line
from skillmemory.language.unzipping import BrokenZip, open_zip, unpack, unpacked_size
from skillmemory.taxonomy.importers import esco, onet, sheet
from skillmemory.taxonomy.importers.concepts import ForeignConcept
from skillmemory.taxonomy.importers.tables import BadFile, Row, decode, read_rows

MAX_MEGABYTES = 100
MAX_BYTES = MAX_MEGABYTES * 2**20


@dataclass
class Contents:
    """What all the files of one import hold. Concepts are by URI."""

    concepts: dict[str, ForeignConcept] = field(default_factory=dict)
    broader: list[tuple[str, str]] = field(default_factory=list)
    sheet_rows: list[Row] = field(default_factory=list)


def read_into(contents: Contents, name: str, content: bytes) -> None:
    files = _unpack(name, content) if content.startswith(b"PK\3\4") else [(name, content)]
    for file_name, data in files:
        if not _read_table(contents, file_name, decode(file_name, data)):
            raise BadFile(file_name, _("It has a header, but no rows."))


def _read_table(contents: Contents, name: str, text: str) -> list[Row]:
    if (rows := read_rows(name, text, esco.SKILL_HEADINGS)) is not None:
        esco.add_concepts(name, rows, contents.concepts)
        contents.broader += esco.broader_pairs(rows)
    elif (rows := read_rows(name, text, esco.BROADER_HEADINGS)) is not None:
        contents.broader += esco.broader_pairs(rows)
    elif (rows := _read_onet(name, text)) is not None:
        onet.add_concepts(rows, contents.concepts)
    elif (rows := _read_sheet(name, text)) is not None:
        contents.sheet_rows += rows
    else:
        problem = _(
            "No known header was found. Expected ESCO’s skills (conceptUri, preferredLabel, "
            "skillType), O*NET’s Software Skills (Workplace Example, Element Name) or Technology "
            "Skills (Example, Commodity Title), or our own CSV (slug, and a column such as "
            "name_en)."
        )
        raise BadFile(name, problem, row=1)
    return rows


def _read_onet(name: str, text: str) -> list[Row] | None:
    rows = read_rows(name, text, onet.NEW_HEADINGS)
    return read_rows(name, text, onet.HEADINGS) if rows is None else rows


def _read_sheet(name: str, text: str) -> list[Row] | None:
    for column in sheet.COLUMNS[1:]:
        if (rows := read_rows(name, text, ("slug", column))) is not None:
            sheet.check_columns(name, rows)
            return rows
    return None


def _unpack(name: str, content: bytes) -> Iterator[tuple[str, bytes]]:
    try:
        with open_zip(content) as archive:
            members = [member for member in archive.infolist() if _is_wanted(member.filename)]
            _check_members(name, members)
            for member in members:
                yield one_line(f"{name}/{member.filename}"), unpack(archive, member)
    except BrokenZip:
        raise BadFile(name, _("This ZIP file is damaged or has a password.")) from None


def _is_wanted(path: str) -> bool:
    name = PurePosixPath(path).name
    return any(source.WANTED_IN_ARCHIVE.fullmatch(name) for source in (esco, onet))


def _check_members(name: str, members: list[zipfile.ZipInfo]) -> None:
    if not members:
        problem = _("It holds no skills file of ESCO or O*NET. Save a spreadsheet as CSV first.")
        raise BadFile(name, problem)
    if unpacked_size(members) > MAX_BYTES:
        raise BadFile(name, _("It unpacks to more than %(limit)d MB.") % {"limit": MAX_MEGABYTES})
