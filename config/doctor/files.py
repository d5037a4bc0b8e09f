"""The data folder and the secret key."""

import os
import shutil
import stat
from pathlib import Path
from shlex import quote
from tempfile import TemporaryFile

from config import home
from config.doctor.report import Finding, Findings, note, ok, problem

MEGABYTE = 1000**2
TOO_LITTLE_SPACE = 200 * MEGABYTE
LITTLE_SPACE = 2000 * MEGABYTE

_OPEN_TO_OTHERS = stat.S_IRWXG | stat.S_IRWXO
# Django's own measure of a key.
_LEAST_LENGTH, _LEAST_VARIETY = 50, 5
_SIGNS_OUT = "Everyone will have to sign in again."


def data_folder() -> Findings:
    folder = home.data_folder()
    try:
        home.create_data_folder()
        TemporaryFile(dir=folder).close()
    except OSError as error:
        reason = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
        yield problem(
            f"Cannot write in {folder}: {reason}.",
            "Run this as the folder's owner, make it writable, or correct SKILLMEMORY_HOME.",
        )
        return
    mode, fix = folder.stat().st_mode, f"chmod 700 {quote(str(folder))}"
    if mode & stat.S_IWOTH:
        yield problem(f"Any user of this machine can change {folder}.", fix)
    elif mode & _OPEN_TO_OTHERS:
        yield note(f"Other users of this machine can list {folder}.", fix)
    else:
        yield ok(str(folder))


def disk_space() -> Findings:
    folder = home.data_folder()
    free = shutil.disk_usage(next(filter(os.path.exists, [folder, *folder.parents]))).free
    if free >= LITTLE_SPACE:
        yield ok(f"{free // (1000 * MEGABYTE)} GB free")
    else:
        level = problem if free < TOO_LITTLE_SPACE else note
        text = f"Only {free // MEGABYTE} MB is free for {folder}."
        yield level(text, "Free some space. Postgres stops when its disk is full.")


def secret_key() -> Findings:
    path = home.secret_key_path()
    if key := os.environ.get("SECRET_KEY"):
        yield from _strength(key, "SECRET_KEY", "Unset it, or set a longer one.")
    elif key := stored_key():
        if path.stat().st_mode & _OPEN_TO_OTHERS:
            yield problem(f"{path} is open to other users.", f"chmod 600 {quote(str(path))}")
        yield from _strength(key, str(path), "Delete it, and the next start makes a new one.")
    elif os.path.lexists(path):
        yield problem(
            f"{path} is empty or cannot be read.",
            f"Copy secret_key out of a backup, or else delete it. {_SIGNS_OUT}",
        )
    elif os.access(path.parent, os.X_OK):
        yield _missing(path)
    else:
        yield note(f"It was not checked, because {path.parent} cannot be entered.")


def stored_key() -> str:
    try:
        return home.secret_key_path().read_text()
    except (OSError, UnicodeError):
        return ""


def _strength(key: str, where: str, fix: str) -> Findings:
    if len(key) < _LEAST_LENGTH or len(set(key)) < _LEAST_VARIETY:
        text = f"{where} is weak: it needs {_LEAST_LENGTH} random characters."
        yield problem(text, f"{fix} {_SIGNS_OUT}")
    else:
        yield ok(f"strong, in {where}")


def _missing(path: Path) -> Finding:
    if not os.path.lexists(path.with_name("postgres")):
        return note("There is none yet. The first start makes one.")
    return problem(
        f"{path} is missing. The next start would make a new key and sign everyone out.",
        "Set SECRET_KEY if the site runs with it, or copy secret_key out of a backup.",
    )
