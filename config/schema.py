"""What the migrations say about the database, which may be older or newer than this code."""

from collections.abc import Iterable

from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

Migration = tuple[str, str]

# The one table that has no model.
CACHE_TABLE = "cache"
_CACHE_COLUMNS = ["cache_key", "value", "expires"]


def applied() -> list[Migration]:
    return sorted(MigrationRecorder(connection).applied_migrations())


def unapplied() -> list[Migration]:
    executor = MigrationExecutor(connection)
    plan = executor.migration_plan(executor.loader.graph.leaf_nodes())
    return [(migration.app_label, migration.name) for migration, _backwards in plan]


def unknown(migrations: Iterable[Migration]) -> list[Migration]:
    """Those that only a newer version has."""
    known = MigrationLoader(None).disk_migrations
    squashed = {name for migration in known.values() for name in migration.replaces}
    return sorted(set(migrations) - known.keys() - squashed)


def columns_by_table(migrations: Iterable[Migration] | None = None) -> dict[str, list[str]]:
    """Of the tables that these migrations make, or else all of them. A host's own are not here."""
    loader = MigrationLoader(None, replace_migrations=False)
    state = loader.graph.make_state(None if migrations is None else list(migrations))
    models = [MigrationRecorder.Migration, *state.apps.get_models(include_auto_created=True)]
    return {CACHE_TABLE: _CACHE_COLUMNS} | {
        model._meta.db_table: [str(field.column) for field in model._meta.local_concrete_fields]
        for model in models
        if model._meta.managed and not model._meta.proxy
    }


def migrate(migrations: Iterable[Migration] | None = None) -> None:
    """Apply these, or else all. Unlike Django's command, it can run inside one transaction."""
    executor = MigrationExecutor(connection, _settle_constraints)
    graph = executor.loader.graph
    wanted = set(graph.nodes if migrations is None else migrations)
    plan = executor.migration_plan(graph.leaf_nodes())
    executor.migrate(None, [step for step in plan if (step[0].app_label, step[0].name) in wanted])


def _settle_constraints(*progress: object) -> None:
    # Postgres will not alter a table while checks on its rows are still deferred.
    connection.check_constraints()
