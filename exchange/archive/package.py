"""Open an export's ZIP, trusting nothing that it says about itself."""

import json
from typing import Any

import yaml
from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from skillmemory.language.typed import one_line
from skillmemory.language.unzipping import BrokenZip, CrowdedZip, open_zip, unpack

FORMAT = "skill-memory-export"
VERSION = 1
MANIFEST = "manifest.json"
PREFERENCES = "procedural/preferences.yaml"

MEGABYTE = 1024 * 1024
MAX_BYTES = 256 * MEGABYTE
MAX_UNPACKED_BYTES = 1024 * MEGABYTE
MAX_MEMBER_BYTES = 16 * MEGABYTE
MAX_MEMBERS = 50_000
MAX_RECORDS = 2_000_000

_LONGEST_YAML = 64 * 1024


class Damaged(Refusal):
    def __init__(self, place: str) -> None:
        message = _("This export is damaged, so nothing was imported. The trouble is in: %(place)s")
        super().__init__(message % {"place": one_line(place)[:200]})


class TooLarge(Refusal):
    def __init__(self) -> None:
        message = _(
            "This export is too large. The limits are %(packed)d MB, "
            "%(unpacked)d MB once unpacked, %(member)d MB a file and %(members)d files."
        )
        sizes = {"packed": MAX_BYTES, "unpacked": MAX_UNPACKED_BYTES, "member": MAX_MEMBER_BYTES}
        limits = {name: size // MEGABYTE for name, size in sizes.items()}
        super().__init__(message % (limits | {"members": MAX_MEMBERS}))


class NotAnExport(Refusal):
    def __init__(self) -> None:
        super().__init__(_("This is not a Skill Memory export, or it did not download in full."))


class Package:
    """Finds the files even after somebody has unpacked them and zipped their folder."""

    def __init__(self, data: bytes) -> None:
        if len(data) > MAX_BYTES:
            raise TooLarge
        try:
            # A Word file inside adds a few entries.
            self._zip = open_zip(data, 10 * MAX_MEMBERS)
        except CrowdedZip:
            raise TooLarge from None
        except BrokenZip:
            raise NotAnExport from None
        members = {info.filename.replace("\\", "/"): info for info in self._zip.infolist()}
        manifests = [path for path in members if path.rpartition("/")[2] == MANIFEST]
        if not manifests:
            raise NotAnExport
        folder = min(manifests, key=len).removesuffix(MANIFEST)
        self._unread = {
            path.removeprefix(folder): info
            for path, info in members.items()
            if path.startswith(folder)
        }
        self.manifest = self.json(MANIFEST)
        if not isinstance(self.manifest, dict) or self.manifest.get("format") != FORMAT:
            raise NotAnExport

    def __contains__(self, path: str) -> bool:
        return path in self._unread

    def check(self) -> None:
        version = self.manifest.get("version")
        if type(version) is not int or version < 1:
            raise Damaged(MANIFEST)
        if version > VERSION:
            raise Refusal(
                _("A newer version of Skill Memory made this export. Upgrade this one to open it.")
            )
        sizes = [info.file_size for info in self._zip.infolist()]
        if len(sizes) > MAX_MEMBERS or sum(sizes) > MAX_UNPACKED_BYTES:
            raise TooLarge

    def read(self, path: str, limit: int = MAX_MEMBER_BYTES) -> bytes:
        """Once only, so that many records cannot multiply one large file."""
        info = self._unread.pop(path, None)
        if info is None:
            raise Damaged(path)
        if info.file_size > limit:
            raise TooLarge if limit == MAX_MEMBER_BYTES else Damaged(path)
        try:
            return unpack(self._zip, info)
        except BrokenZip:
            raise Damaged(path) from None

    def json(self, path: str) -> Any:
        try:
            return json.loads(self.read(path).decode("utf-8-sig"))
        except (ValueError, RecursionError):
            raise Damaged(path) from None

    def yaml(self, path: str) -> Any:
        """Without aliases, with which a few lines can stand for millions."""
        try:
            text = self.read(path, _LONGEST_YAML).decode("utf-8-sig")
            if any(isinstance(event, yaml.AliasEvent) for event in yaml.parse(text)):
                raise Damaged(path)
            return yaml.safe_load(text)
        except (yaml.YAMLError, ValueError, LookupError, AttributeError, RecursionError):
            raise Damaged(path) from None


def is_export(data: bytes) -> bool:
    """Of any version: one that cannot be opened deserves to be told why."""
    try:
        Package(data)
    except Refusal:
        return False
    return True


def part_path(stem: str, number: int) -> str:
    return f"{stem}.json" if number == 1 else f"{stem}-{number}.json"
