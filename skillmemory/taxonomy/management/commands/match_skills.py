import csv
import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from skillmemory.taxonomy.matching import compare


class Command(BaseCommand):
    help = "For each pair of terms in a TSV file, print whether they are the same skill, and why."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("pairs", type=Path, help="a header, then: remembered <tab> wanted")

    def handle(self, *, pairs: Path, **options: Any) -> None:
        try:
            rows = list(csv.reader(pairs.read_text("utf-8-sig").splitlines(), delimiter="\t"))
        except (OSError, UnicodeError) as error:
            raise CommandError(f"Cannot read {pairs}: {error}") from None
        for remembered, wanted, *_ in rows[1:]:
            self.stdout.write(json.dumps(asdict(compare(remembered, wanted)), ensure_ascii=False))
