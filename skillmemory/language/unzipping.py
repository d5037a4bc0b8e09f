"""Open a ZIP and unpack its members, trusting nothing that it says about itself."""

import io
import zipfile
import zlib
from collections.abc import Iterable

MAX_ENTRIES = 100_000

_DIRECTORY_ENTRY = b"PK\x01\x02"
_ENCRYPTED = 0x1
_LONGEST_PATH = 1024
# zipfile bounds what these two unpack at a time; bzip2 and LZMA could fill the memory in one go.
SAFE_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    RuntimeError,
    ValueError,
    OverflowError,
)


class BrokenZip(Exception):
    """Damaged, locked, or packed in a way that is not read."""


class CrowdedZip(BrokenZip):
    """Listing millions of entries is slow in itself, so they are counted first."""


def open_zip(data: bytes, most_entries: int = MAX_ENTRIES) -> zipfile.ZipFile:
    if data.count(_DIRECTORY_ENTRY) > most_entries:
        raise CrowdedZip
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except _DAMAGE as error:
        raise BrokenZip from error
    if any(len(path) > _LONGEST_PATH for path in archive.namelist()):
        raise BrokenZip
    return archive


def unpacked_size(members: Iterable[zipfile.ZipInfo]) -> int:
    return sum(member.file_size for member in members)


def is_locked(member: zipfile.ZipInfo) -> bool:
    return bool(member.flag_bits & _ENCRYPTED)


def unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """Never more than its `file_size`, which the caller has checked."""
    if member.compress_type not in SAFE_METHODS:
        raise BrokenZip
    try:
        with archive.open(member) as file:
            return file.read(member.file_size + 1)
    except _DAMAGE as error:
        raise BrokenZip from error
