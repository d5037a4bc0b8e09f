"""Where a backup goes to and comes from: a path, or a standard stream."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryFile, mkstemp
from typing import IO

from config.local.messages import Refusal

STREAM = "-"
UNFINISHED = ".partial"


def destination(file: str, *, overwrite: bool) -> Path:
    """In a folder, the names sort by age."""
    path = Path(file).expanduser().absolute()
    if path.is_dir() or file.endswith(os.sep):
        path /= f"skillmemory-{datetime.now(UTC):%Y-%m-%d-%H%M%S}.backup.zip"
    if not path.parent.is_dir():
        raise Refusal(f"There is no folder {path.parent}.")
    if path.exists() and not path.is_file():
        raise Refusal(f"{path} is not an ordinary file. Use {STREAM} for standard output.")
    if not overwrite:
        _require_unused(path)
    return path


@contextmanager
def written_whole(path: Path, *, overwrite: bool) -> Iterator[IO[bytes]]:
    """The file is private, and takes its name only once all of it is on the disk."""
    descriptor, name = mkstemp(prefix=".skillmemory-", suffix=UNFINISHED, dir=path.parent)
    draft = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as output:
            yield output
            output.flush()
            os.fsync(output.fileno())
        if not overwrite:
            _require_unused(path)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def opened(file: str, spare_folder: Path) -> Iterator[IO[bytes]]:
    """A ZIP is read from its end, so what comes through a pipe is first put in the spare folder."""
    if file == STREAM and sys.stdin.isatty():
        raise Refusal(f"Send the backup to standard input: restore {STREAM} < FILE")
    with sys.stdin.buffer if file == STREAM else Path(file).expanduser().open("rb") as source:
        if source.seekable():
            yield source
            return
        with TemporaryFile(dir=spare_folder) as copy:
            try:
                shutil.copyfileobj(source, copy)
                copy.flush()
            except OSError as error:
                raise Refusal(f"Cannot write in {spare_folder}: {error.strerror}.") from None
            yield copy


def _require_unused(path: Path) -> None:
    if os.path.lexists(path):
        raise Refusal(f"{path} already exists. Choose another name, or add --overwrite.")
