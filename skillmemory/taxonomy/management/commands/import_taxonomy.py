from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from accounts.management.errors import as_command_errors
from skillmemory.taxonomy.importers.jobs import (
    check_size,
    create_import,
    has_changes,
    run_import,
    summary,
)
from skillmemory.taxonomy.models import Import


class Command(BaseCommand):
    help = "Import ESCO, O*NET's technology list or our own CSV, and print what changed."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
        parser.add_argument("--dry-run", action="store_true", help="report, and change nothing")

    def handle(self, *, files: list[Path], dry_run: bool, **options: Any) -> None:
        with as_command_errors():
            check_size(sum(path.stat().st_size for path in files))
            contents = [(path.name, path.read_bytes()) for path in files]
            job = create_import(contents, actor=None, is_dry_run=dry_run)
        try:
            run_import(job)
        finally:
            # No worker will pick it up, and the files are still on disk.
            if job.is_running or dry_run:
                job.delete()
        if job.status == Import.Status.FAILED:
            raise CommandError(job.details)
        if dry_run and job.details:
            self.stdout.write(f"{job.details}\n\n")
        for label, count in summary(job):
            self.stdout.write(f"{label}: {count}")
        if dry_run or not has_changes(job):
            self.stdout.write("Nothing was changed.")
