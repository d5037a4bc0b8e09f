"""Postgres refuses to run as root, so root hands each server's folder to an ordinary user."""

import os
import pwd
from pathlib import Path
from typing import Any


def hand_over(folder: Path) -> None:
    if os.geteuid() == 0 and folder.stat().st_uid == 0:
        nobody = pwd.getpwnam("nobody")
        # The folder itself goes last, so that an interrupted hand-over is repeated.
        for path in [*folder.rglob("*"), folder]:
            os.chown(path, nobody.pw_uid, nobody.pw_gid, follow_symlinks=False)


def as_owner_of(folder: Path) -> dict[str, Any]:
    """Options for a process that works in the folder, as its owner and with none of our secrets.

    The process enters the folder before it gives up root, so it needs no right to those above.
    """
    # With no locale named, macOS starts a thread to look one up, and Postgres refuses to go on.
    options = {"cwd": folder, "env": {"PATH": os.defpath, "LC_ALL": "C"}}
    if os.geteuid() != 0:
        return options
    owner = folder.stat()
    return options | {"user": owner.st_uid, "group": owner.st_gid, "extra_groups": []}
