"""A ZIP of any other files, read one member at a time and never unpacked to disk."""

import re
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from itertools import accumulate
from pathlib import PurePosixPath

from django.utils.translation import gettext as _

from interviews.documents.errors import Problem
from skillmemory.language.unzipping import (
    SAFE_METHODS,
    BrokenZip,
    CrowdedZip,
    is_locked,
    open_zip,
    unpack,
    unpacked_size,
)

from ..errors import NotAPosting, UnreadablePostings, refusal_for
from ..limits import MAX_MEMBERS, MAX_UNPACKED_BYTES, MEGABYTE, check_size
from ..rows import Member, PostingRow, Upload
from ..values import storable

Reader = Callable[[Upload], Iterator[PostingRow]]

_SYSTEM_FILES = ("__macosx", "thumbs.db", "desktop.ini")
_LINKEDIN_FILES = frozenset(
    ("profile.csv", "positions.csv", "skills.csv", "education.csv", "connections.csv")
)
_LINKEDIN_JOBS = re.compile(r"(?:saved jobs|job applications)(?:_\d+)?\.csv")
_PAGE = re.compile(r"(.+)\.html?", re.IGNORECASE)
_PAGE_ASSET_SUFFIXES = ("_files", "_archivos")


def open_archive(data: bytes) -> zipfile.ZipFile:
    try:
        archive = open_zip(data)
    except CrowdedZip as error:
        raise _too_many_files() from error
    except BrokenZip as error:
        raise refusal_for(Problem.CORRUPT) from error
    if unpacked_size(archive.infolist()) > MAX_UNPACKED_BYTES:
        message = _("This file unpacks to more than %(limit)d MB. Split it into smaller files.")
        raise UnreadablePostings(message % {"limit": MAX_UNPACKED_BYTES // MEGABYTE})
    return archive


def read(archive: zipfile.ZipFile, upload: Upload, read_file: Reader) -> Iterator[PostingRow]:
    members = members_of(archive, upload)
    for member in members:
        try:
            yield from read_file(Upload(member.unpack(), member.name, upload.columns, True))
        except UnreadablePostings as refusal:
            if len(members) == 1:
                raise
            is_left_out = isinstance(refusal, NotAPosting)
            yield PostingRow(source=member.name, problem=str(refusal), is_left_out=is_left_out)


def members_of(archive: zipfile.ZipFile, upload: Upload) -> list[Member]:
    if upload.is_member:
        raise UnreadablePostings(_("A ZIP inside a ZIP is not read. Upload it on its own."))
    return [
        Member(storable(f"{upload.name}/{entry.filename}"), partial(_unpack, archive, entry))
        for entry in _wanted_members(archive)
    ]


def _wanted_members(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    pages = (found[1] for name in archive.namelist() if (found := _PAGE.fullmatch(name)))
    assets = {page + end for page in pages for end in _PAGE_ASSET_SUFFIXES}
    members = [
        member
        for member in archive.infolist()
        if not member.filename.endswith("/") and not _is_clutter(member.filename, assets)
    ]
    if len(_LINKEDIN_FILES.intersection(map(_base_name, members))) > 1:
        return _jobs_in_a_linkedin_export(members)
    if len(members) > MAX_MEMBERS:
        raise _too_many_files()
    return members


def _too_many_files() -> UnreadablePostings:
    message = _("This ZIP holds more than %(limit)d files. Split it into smaller ones.")
    return UnreadablePostings(message % {"limit": MAX_MEMBERS})


def _jobs_in_a_linkedin_export(members: list[zipfile.ZipInfo]) -> list[zipfile.ZipInfo]:
    """Its other tables have titles and descriptions too, but they are the person's own past."""
    if jobs := [member for member in members if _LINKEDIN_JOBS.fullmatch(_base_name(member))]:
        return jobs[:MAX_MEMBERS]
    raise UnreadablePostings(
        _("This LinkedIn export holds no saved jobs. To use its profile, upload it in My CV.")
    )


def _base_name(member: zipfile.ZipInfo) -> str:
    return PurePosixPath(member.filename).name.lower()


def _is_clutter(path: str, assets: set[str]) -> bool:
    """What systems add to a folder, and the pictures and scripts that browsers save with a page."""
    parts = path.split("/")
    folders = accumulate(parts[:-1], "{}/{}".format)
    return not assets.isdisjoint(folders) or any(
        part not in (".", "..") and (part.startswith((".", "~$")) or part.lower() in _SYSTEM_FILES)
        for part in parts
    )


def _unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if is_locked(member):
        raise refusal_for(Problem.PASSWORD)
    if member.compress_type not in SAFE_METHODS:
        raise UnreadablePostings(_("This ZIP uses an unusual compression. Make a standard ZIP."))
    check_size(member.file_size)
    try:
        return unpack(archive, member)
    except BrokenZip as error:
        raise refusal_for(Problem.CORRUPT) from error
