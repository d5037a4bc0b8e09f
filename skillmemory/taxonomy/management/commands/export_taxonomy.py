from typing import Any

from django.core.management import BaseCommand

from skillmemory.taxonomy.importers.sheet import export_sheet


class Command(BaseCommand):
    help = "Print the curated taxonomy as the CSV that import_taxonomy reads."

    def handle(self, **options: Any) -> None:
        self.stdout.write(export_sheet(), ending="")
