from typing import Any

from django.core.management import BaseCommand, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from interviews.batches.tasks import reread_outdated
from skillmemory.retrieval.reembedding import has_stale_vectors
from skillmemory.retrieval.tasks import reembed_soon
from skillmemory.taxonomy.loading import load_bundle
from skillmemory.taxonomy.vectors import embed_missing
from skillmemory.work import pooling

# The two-number form keeps clear of the locks on work rows, which use one number.
_LOCK = (1, 1)


class Command(BaseCommand):
    help = "Migrate the database, then load and embed the taxonomy. Safe to repeat."
    requires_system_checks = ()

    def handle(self, **options: Any) -> None:
        if pooling.shares_sessions(connection.get_connection_params()):
            self._report(f"Warning: {pooling.WARNING} {pooling.FIX}")
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s, %s)", _LOCK)
        try:
            self._prepare()
        finally:
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_unlock(%s, %s)", _LOCK)

    def _prepare(self) -> None:
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            self._report("Updating the database…")
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
        if load_bundle():
            self._report("Loaded the skill taxonomy. Indexing it by meaning…")
        embed_missing()
        reread_outdated()
        if has_stale_vectors():
            reembed_soon()
            self._report("The embedding model has changed. Workers re-embed in the background.")

    def _report(self, progress: str) -> None:
        self.stderr.write(progress, style_func=str)
