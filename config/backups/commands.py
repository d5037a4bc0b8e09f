"""`backup` and `restore`. They need Postgres alone: no Redis, no model, no migration first."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import IO

import psycopg
from django import db

from config import home, schema
from config.backups import files
from config.backups.package import FromANewerVersion, Manifest, Package
from config.backups.restoring import restore_database
from config.backups.saving import write_backup
from config.local import instance
from config.local.commands import set_up
from config.local.messages import Refusal, counted, first_line, say
from config.local.servers import Server


def backup(file: str, *, overwrite: bool) -> None:
    if file != files.STREAM:
        path = files.destination(file, overwrite=overwrite)
        with _writing(str(path)), files.written_whole(path, overwrite=overwrite) as output:
            manifest = _back_up(output)
        print(path)
    elif sys.stdout.isatty():
        raise Refusal(f"Send the backup to a file or a pipe: backup {files.STREAM} > FILE")
    else:
        with _writing("the backup"), open(sys.stdout.fileno(), "wb", closefd=False) as output:
            manifest = _back_up(output)
    say(f"Backed up {counted(manifest.accounts, 'account')} and the secret key. Keep it private.")


def check(file: str) -> None:
    set_up()
    with _package(file) as package:
        print(f"This backup is whole: {_summary(package.manifest)}.")


def restore(file: str, *, replace: bool) -> None:
    with instance.kept_stopped(home.create_data_folder()):
        postgres = set_up().postgres
        with _package(file) as package, _connected(postgres, "Nothing was restored"):
            # The key is on the disk before the commit, and takes its place just after.
            with _installing_key(package.secret_key):
                restore_database(package, replace=replace)
            print(f"Restored {_summary(package.manifest)}.")


def _back_up(output: IO[bytes]) -> Manifest:
    with _connected(set_up().postgres, "No backup was made"):
        return write_backup(output, home.secret_key())


@contextmanager
def _package(file: str) -> Iterator[Package]:
    with files.opened(file, spare_folder=home.data_folder()) as source:
        package = Package(source)
        if schema.unknown(package.manifest.migrations):
            raise FromANewerVersion
        yield package


@contextmanager
def _installing_key(key: str) -> Iterator[None]:
    path = home.secret_key_path()
    with _writing(str(path)), files.written_whole(path, overwrite=True) as draft:
        draft.write((key or home.new_secret_key()).encode())
        draft.flush()
        yield
    if (os.environ.get("SECRET_KEY") or key) != key:
        say("SECRET_KEY differs from the backup's key. Unset it, or everyone must sign in again.")


@contextmanager
def _connected(postgres: Server, outcome: str) -> Iterator[None]:
    try:
        with postgres.in_use(), closing(db.connection):
            yield
    except (db.Error, psycopg.Error) as error:
        raise Refusal(f"{outcome}. Postgres said: {first_line(error)}.") from None


@contextmanager
def _writing(what: str) -> Iterator[None]:
    # Being told to stop then removes the unfinished file, as Ctrl-C does.
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)
    try:
        yield
    except OSError as error:
        if error.filename and not str(error.filename).endswith(files.UNFINISHED):
            raise
        raise Refusal(f"Cannot write {what}: {error.strerror}.") from None


def _summary(manifest: Manifest) -> str:
    return (
        f"{counted(manifest.accounts, 'account')}, as of {manifest.created_at:%Y-%m-%d %H:%M} UTC"
    )
