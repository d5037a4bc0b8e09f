"""The first bytes by which binary formats are known."""

import re
from collections.abc import Collection

from .errors import Problem

ZIP = re.compile(rb"PK\x03\x04")
PDF = re.compile(rb"%PDF-|.{0,1024}%PDF-\d\.\d\s*[%\d]", re.DOTALL)
OLD_OFFICE = re.compile(rb"\xd0\xcf\x11\xe0")

_ENCRYPTED_OFFICE = "EncryptedPackage".encode("utf-16-le")
_OLD_WORKBOOK = "Workbook\0".encode("utf-16-le")
_OLD_WORD = "WordDocument".encode("utf-16-le")
_OPEN_DOCUMENT = b"application/vnd.oasis.opendocument.spreadsheet"
_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF|\0...ftyp", re.DOTALL)


def evident_problem(data: bytes) -> Problem | None:
    if OLD_OFFICE.match(data):
        return Problem.PASSWORD if _ENCRYPTED_OFFICE in data else Problem.OLD_FORMAT
    return Problem.UNSUPPORTED if _PICTURE.match(data) else None


def is_old_workbook(data: bytes) -> bool:
    is_office = bool(OLD_OFFICE.match(data))
    return is_office and _OLD_WORKBOOK in data and _OLD_WORD not in data


def is_workbook(members: Collection[str], data: bytes) -> bool:
    return "xl/workbook.xml" in members or ("mimetype" in members and _OPEN_DOCUMENT in data[:200])
