"""What the commands that analyse a file of postings have in common. They store nothing."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from accounts.management.errors import as_command_errors
from accounts.refusals import Refusal
from interviews.postings.extraction import clean_posting, extract
from interviews.postings.extraction.findings import Condition, Extraction, Wanted
from interviews.postings.files import PostingRow, read_postings
from interviews.postings.models import MAX_POSTING_LENGTH
from skillmemory.language.typed import tidy
from skillmemory.taxonomy.catalogue import current_lexicon
from skillmemory.taxonomy.kinds import Kind
from skillmemory.taxonomy.lexicon import Lexicon

Json = dict[str, Any]


class PostingsCommand(BaseCommand):
    """Prints one line of JSON per posting, in the file's order."""

    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("postings", type=Path, help="CSV, XLSX, JSON Lines, a saved page…")
        parser.add_argument("--text-column", help="the column that holds the postings' text")

    def report(self, row: PostingRow, found: Extraction, lexicon: Lexicon) -> Json:
        raise NotImplementedError

    def handle(self, *, postings: Path, text_column: str | None, **options: Any) -> None:
        lexicon = current_lexicon()
        try:
            for row in _rows(postings, text_column):
                if row.is_left_out:
                    self.stderr.write(f"{row.source}: {row.problem}")
                    continue
                report = self.report(row, self._extract(row, lexicon), lexicon)
                self.stdout.write(json.dumps(report, ensure_ascii=False))
        except Refusal as refusal:
            raise CommandError(refusal) from None

    def _extract(self, row: PostingRow, lexicon: Lexicon) -> Extraction:
        text, problem = row.text, row.problem
        if len(text) > MAX_POSTING_LENGTH:
            text, problem = "", f"longer than {MAX_POSTING_LENGTH} characters, so not analysed"
        if problem:
            self.stderr.write(f"{row.source}: {problem}")
        return extract(clean_posting(tidy(text)), lexicon, row.title, row.company)


def read_bytes(path: Path) -> bytes:
    with as_command_errors():
        return path.read_bytes()


def describe_skill(wanted: Wanted) -> Json:
    return {
        "text": wanted.text,
        "skill": wanted.concept.name("en") if wanted.concept else wanted.text,
        "slug": wanted.concept.slug if wanted.concept else None,
        "kind": wanted.kind if wanted.kind in (Kind.TRAIT, Kind.STUDY) else "skill",
        "importance": wanted.importance,
        "level": wanted.level or None,
        "group": wanted.group,
        "aside": wanted.is_aside,
        "quote": wanted.quote,
    }


def describe_condition(condition: Condition) -> Json:
    fields = ("kind", "text", "importance", "minimum", "or_equivalent", "quote")
    return {field: getattr(condition, field) for field in fields} | {"met": None}


def _rows(path: Path, text_column: str | None) -> Iterator[PostingRow]:
    columns = {"text": text_column} if text_column else None
    return read_postings(read_bytes(path), path.name, columns, with_notes=True)
