"""Write the database as it was at one instant, while people go on using it."""

from contextlib import closing
from typing import IO

from django.db import connection, transaction
from django.utils import timezone

from config import schema
from config.backups import rows
from config.backups.package import SECRET_KEY, Manifest, Writer
from config.local.messages import Refusal


def write_backup(output: IO[bytes], secret_key: str) -> Manifest:
    """It migrates nothing, so a backup taken just before an upgrade is of the old version."""
    migrations = schema.applied()
    if schema.unknown(migrations):
        raise Refusal("A newer Skill Memory has used this database. Back it up with that version.")
    columns = _columns_by_table(migrations)
    with transaction.atomic(durable=True), closing(Writer(output)) as writer:
        _freeze(list(columns), migrations)
        moment = timezone.now()
        tables = [rows.copy_out(name, columns[name], writer) for name in sorted(columns)]
        writer.add(SECRET_KEY, [secret_key.encode()])
        return writer.finish(moment, migrations, tables)


def _columns_by_table(migrations: list[schema.Migration]) -> dict[str, list[str]]:
    columns = schema.columns_by_table(migrations)
    if schema.CACHE_TABLE not in connection.introspection.table_names():
        del columns[schema.CACHE_TABLE]
    return columns if migrations else {}


def _freeze(tables: list[str], migrations: list[schema.Migration]) -> None:
    rows.run("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
    rows.set_up_transaction()
    if tables:
        # This keeps out only migrations. The snapshot dates from the first query after it.
        rows.run(f"LOCK {rows.listed(tables)} IN ACCESS SHARE MODE")
    if schema.applied() != migrations:
        raise Refusal("The database is being upgraded. Back it up when that has finished.")
