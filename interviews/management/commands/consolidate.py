from typing import Any

from django.core.management import BaseCommand, CommandParser

from accounts.management.people import user_with
from interviews.consolidation import consolidate
from interviews.consolidation.tasks import people_with_memories
from skillmemory.graph.links import links_of
from skillmemory.graph.notices import open_notices
from skillmemory.graph.summaries import summaries_of


class Command(BaseCommand):
    help = "Consolidate one person's memory now, or everybody's. It needs no worker."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("email", nargs="?")

    def handle(self, *, email: str | None, **options: Any) -> None:
        people = people_with_memories() if email is None else [user_with(email)]
        for owner in people:
            consolidate(owner)
            self.stdout.write(
                f"{owner.email}: links {links_of(owner).count()}, "
                f"summaries {summaries_of(owner).count()}, "
                f"open notices {open_notices(owner).count()}"
            )
        if not people:
            self.stderr.write("Nobody has anything to consolidate yet.")
