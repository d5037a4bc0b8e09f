import json
from pathlib import Path
from typing import Any

from django.core.files import File
from django.core.management import BaseCommand, CommandError, CommandParser

from accounts.management.errors import as_command_errors
from accounts.management.people import user_with
from exchange.importing import staging, steps
from exchange.importing.api import ImportOut, ImportRowOut
from exchange.importing.models import Upload
from exchange.importing.outcomes import Outcome, preview_of
from exchange.interop.reading import DateOrder


class Command(BaseCommand):
    help = "Print what a file of answers, or an export, would add. With --confirm, add it."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("email")
        parser.add_argument("path", type=Path, metavar="file")
        parser.add_argument("--confirm", action="store_true")
        parser.add_argument("--date-order", choices=DateOrder.values, default="")

    def handle(
        self, *, email: str, path: Path, confirm: bool, date_order: str, **options: Any
    ) -> None:
        with as_command_errors(), path.open("rb") as file:
            upload = staging.stage(user_with(email), File(file), date_order)
        try:
            upload = _worked_through(upload)
            rows = [ImportRowOut.from_orm(verdict) for verdict in preview_of(upload).verdicts]
            if confirm:
                upload = _worked_through(staging.confirm(upload))
            result = ImportOut.from_orm(upload).model_dump(mode="json", exclude={"id"})
        finally:
            staging.cancel(upload)
        result["rows"] = [row.model_dump(mode="json", exclude={"id"}) for row in rows]
        self.stdout.write(json.dumps(result, ensure_ascii=False))
        if count := result["counts"].get(Outcome.UNDECIDED):
            self.stderr.write(
                f"Rows that need a choice: {count}. They are imported only with a stance: "
                "give one in a “stance” column, or choose on the import page."
            )


def _worked_through(upload: Upload) -> Upload:
    """It takes the steps itself, so that it needs no running site."""
    while upload.is_working:
        if (advanced := steps.take_step(upload.pk)) is None:
            raise CommandError("The import was cancelled.")
        upload = advanced
    if upload.error:
        raise CommandError(upload.error)
    return upload
