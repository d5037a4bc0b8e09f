import json
import sys
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from accounts.management.errors import as_command_errors
from interviews.cvs.reading import MAX_BYTES, UnreadableCV, read_file


class Command(BaseCommand):
    help = "Print a CV as one JSON Resume document. Nothing is stored."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="PDF, DOCX, text, JSON or LinkedIn's export")

    def handle(self, *, file: Path, **options: Any) -> None:
        try:
            with as_command_errors(), file.open("rb") as stream:
                resume = read_file(stream.read(MAX_BYTES + 1), file.name).resume
        except UnreadableCV as error:
            raise CommandError(error.message) from None
        is_unicode = sys.stdout.encoding.lower().startswith("utf")
        self.stdout.write(json.dumps(resume, ensure_ascii=not is_unicode, indent=2))
