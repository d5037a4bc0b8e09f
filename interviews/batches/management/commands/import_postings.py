import time
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from django.core.files import File
from django.core.management import BaseCommand, CommandError, CommandParser

from accounts.management.errors import as_command_errors
from accounts.management.people import user_with
from interviews.batches.api import BatchOut
from interviews.batches.models import Batch, BatchRow
from interviews.batches.progress import Progress, Status, progress_of
from interviews.batches.tasks import advance_batches
from interviews.batches.uploads import start_batch
from skillmemory.tasks import relink_person
from skillmemory.work import chores

_FINE = (BatchRow.Status.ANALYSED, BatchRow.Status.DUPLICATE)


class Command(BaseCommand):
    help = "Add files of postings to a person's jobs, wait for them, and print the counts."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("email")
        parser.add_argument("paths", nargs="+", type=Path, metavar="file", help="or a folder")
        parser.add_argument("--text-column", help="the column that holds the postings' text")

    def handle(self, *, email: str, paths: list[Path], text_column: str, **options: Any) -> None:
        progress = _work_through(_upload(email, paths, text_column))
        problems = progress.batch.rows.exclude(status__in=_FINE).values_list("source", "reason")
        lines = [f"{source}: {reason}" for source, reason in problems]
        if progress.status == Status.FAILED:
            raise CommandError(lines[0])
        for line in lines:
            self.stderr.write(line)
        self.stdout.write(BatchOut.from_orm(progress).model_dump_json())


def _upload(email: str, paths: list[Path], text_column: str) -> Batch:
    owner, columns = user_with(email), {"text": text_column} if text_column else None
    with as_command_errors(), ExitStack() as stack:
        opened = (stack.enter_context(file.open("rb")) for path in paths for file in _in(path))
        return start_batch(owner, [File(file) for file in opened], columns)


def _in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    return sorted(file for file in path.rglob("[!.]*") if file.is_file())


def _work_through(batch: Batch) -> Progress:
    """It does the queued work itself, so that it needs no running site."""
    while (progress := progress_of(batch)).status == Status.PENDING:
        # An upload waits behind a re-linking of its owner.
        for work in (*relink_person.rows(batch.owner_id), *advance_batches.rows(batch.owner_id)):
            chores.perform(work.pk)
        time.sleep(0.05)
    return progress
