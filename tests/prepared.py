"""Preparing a database takes long, so a run does it once and every other use gets a copy."""

import json
import os
import shutil
from dataclasses import dataclass
from pathlib import Path
from subprocess import CompletedProcess

from config.local import locks
from tests.config.installation import COUNT_USERS, Installation, finish

AWKWARD_NAME = "mis datos, año #1 100%? " + "x" * 120


@dataclass(frozen=True)
class Prepared:
    """A data folder with the taxonomy and no users, and what the commands that made it printed."""

    home: Path
    first_commands: list[CompletedProcess[str]]

    def copy_to(self, home: Path) -> Path:
        """The database only, so that each copy has a secret key of its own."""
        assert all(result.returncode == 0 for result in self.first_commands), self.first_commands
        home.mkdir(mode=0o700, exist_ok=True)
        shutil.copytree(self.home / "postgres", home / "postgres")
        return home


def prepared_in(folder: Path) -> Prepared:
    """Of the processes that share the folder, the first prepares and the others wait."""
    folder = Path(os.environ.get("TEST_PREPARED") or folder)
    home, record = folder / AWKWARD_NAME, folder / "first-commands.json"
    with locks.acquire(folder / "lock"):
        if not record.exists():
            record.write_text(json.dumps([vars(result) for result in _race_to_set_up(home)]))
    return Prepared(home, [CompletedProcess(**result) for result in json.loads(record.read_text())])


def _race_to_set_up(home: Path) -> list[CompletedProcess[str]]:
    """In the hardest way: by two commands at once, inside a folder closed to other users."""
    home.parent.chmod(0o700)
    installation = Installation(home)
    return [finish(process) for process in [installation.start(*COUNT_USERS) for _ in range(2)]]
