from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from accounts.management.people import user_with
from exchange.archive import write_export


class Command(BaseCommand):
    help = "Write everything that a person has stored to a ZIP."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("email")
        parser.add_argument("file", type=Path)

    def handle(self, *, email: str, file: Path, **options: Any) -> None:
        owner, file = user_with(email), Path(file)
        try:
            file.touch(mode=0o600)
            with file.open("wb") as output:
                write_export(owner, output)
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
