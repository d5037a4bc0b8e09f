import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from accounts.management.errors import as_command_errors
from skillmemory.taxonomy.matching import compare
from skillmemory.taxonomy.pair_files import read_pairs


class Command(BaseCommand):
    help = "For each pair of terms in a TSV file, print whether they are the same skill, and why."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("pairs", type=Path, help="a header, then: remembered <tab> wanted")

    def handle(self, *, pairs: Path, **options: Any) -> None:
        with as_command_errors():
            rows = read_pairs(pairs.read_bytes())
        for remembered, wanted in rows:
            self.stdout.write(json.dumps(asdict(compare(remembered, wanted)), ensure_ascii=False))
