"""Put a backup in the place of the database, in one transaction."""

from django.core.management import call_command
from django.db import connection, transaction

from config import schema
from config.backups import rows
from config.backups.package import ACCOUNTS, Manifest, Package
from config.local import processes
from config.local.messages import Refusal, say

_FIRST_MIGRATION = ("skillmemory", "0001_initial")
# Postgres takes a moment to notice that a client has left.
_LEAVING_SECONDS = 2


def restore_database(package: Package, *, replace: bool) -> None:
    if not processes.wait_until(_is_alone, _LEAVING_SECONDS, interval=0.1):
        raise Refusal(
            "The database is in use. Stop the web server, the workers and any command first."
        )
    with transaction.atomic():
        rows.set_up_transaction()
        tables = _lock_our_tables()
        if not replace:
            _require_no_accounts(tables)
        if not _fit(tables, package.manifest):
            _rebuild(tables, package.manifest)
        if package.manifest.tables:
            say("Copying the data…")
            _fill_tables(package)
        if schema.unapplied():
            say("Updating it to this version…")
            schema.migrate()
            # All that is left for this to do is to create the new tables' permissions.
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


def _is_alone() -> bool:
    return not rows.run(
        """
        SELECT pid FROM pg_stat_activity
        WHERE datname = current_database() AND usename = session_user
            AND backend_type = 'client backend' AND pid <> pg_backend_pid()
        """
    )


def _lock_our_tables() -> list[str]:
    """Also a newer version's, so that an upgrade can be undone. Only their names tell those."""
    applied = schema.applied()
    newer = schema.unknown(applied)
    known = {*schema.columns_by_table(), *schema.columns_by_table(set(applied) - set(newer))}
    if not applied:
        known.remove(schema.CACHE_TABLE)
    prefixes = tuple({f"{app}_" for app, _name in newer})
    present = connection.introspection.table_names()
    ours = [name for name in present if name in known or name.startswith(prefixes)]
    if not ours:
        return []
    if _FIRST_MIGRATION not in applied and newer:
        raise Refusal("This database belongs to another program. Restore into an empty one.")
    rows.run(f"LOCK {rows.listed(ours)}")
    return ours


def _require_no_accounts(tables: list[str]) -> None:
    if ACCOUNTS in tables and rows.run(f"SELECT 1 FROM {ACCOUNTS} LIMIT 1"):
        raise Refusal(
            "This installation already has accounts. Restore into an empty data folder or "
            "database, or add --replace to delete all that is here."
        )


def _fit(tables: list[str], manifest: Manifest) -> bool:
    wanted = {table.name for table in manifest.tables}
    return schema.applied() == manifest.migrations and wanted <= set(tables)


def _rebuild(tables: list[str], manifest: Manifest) -> None:
    say("Creating the tables…")
    if tables:
        rows.run(f"DROP TABLE {rows.listed(tables)}")
    schema.migrate(manifest.migrations)


def _fill_tables(package: Package) -> None:
    names = [table.name for table in package.manifest.tables]
    with rows.indexing_afterwards(names):
        # Restarting a sequence also brings it into the transaction, for a rollback to undo.
        rows.run(f"TRUNCATE {rows.listed(names)} RESTART IDENTITY")
        for table in package.manifest.tables:
            rows.copy_in(table, package.rows_of(table))
    rows.run(f"ANALYZE {rows.listed(names)}")
