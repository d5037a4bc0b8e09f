import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from accounts.management.errors import as_command_errors
from accounts.management.people import user_with
from exchange import archive


class Command(BaseCommand):
    help = "Restore an export into a person's account, and print what was added."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("email")
        parser.add_argument("file", type=Path)
        parser.add_argument("--preview", action="store_true", help="Store nothing.")

    def handle(self, *, email: str, file: Path, preview: bool, **options: Any) -> None:
        owner = user_with(email)
        with as_command_errors(), Path(file).open("rb") as export:
            data = export.read(archive.MAX_BYTES + 1)
            report = (archive.preview if preview else archive.restore)(owner, data)
        self.stdout.write(json.dumps(asdict(report), ensure_ascii=False))
