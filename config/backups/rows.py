"""Move a table's rows out of Postgres and back in, untouched."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django.db import connection
from psycopg import sql

from config.backups.package import Table, Writer, member_of

# Whatever the server's own settings, values are written one way and a long copy may finish.
_SETTINGS = {
    "DateStyle": "ISO",
    "IntervalStyle": "postgres",
    "extra_float_digits": "3",
    "statement_timeout": "0",
    "idle_in_transaction_session_timeout": "0",
}


def run(statement: str, *values: Any) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(statement, values or None)
        return list(cursor.fetchall()) if cursor.description else []


def listed(names: Iterable[str]) -> str:
    return sql.SQL(", ").join(map(sql.Identifier, names)).as_string()


def set_up_transaction() -> None:
    for name, value in _SETTINGS.items():
        run(f"SET LOCAL {name} = {value}")


def copy_out(name: str, columns: list[str], writer: Writer) -> Table:
    with connection.cursor() as cursor:
        with cursor.copy(f"COPY {listed([name])} ({listed(columns)}) TO STDOUT") as copy:
            writer.add(member_of(name), copy)
        count = cursor.rowcount
    last_ids = run(
        """
        SELECT name, last_id FROM unnest(%s::text[]) AS name,
            pg_sequence_last_value(pg_get_serial_sequence(%s, name)::regclass) AS last_id
        WHERE last_id IS NOT NULL
        """,
        columns,
        listed([name]),
    )
    return Table(name=name, columns=columns, rows=count, last_ids=dict(last_ids))


def copy_in(table: Table, rows: Iterable[bytes]) -> None:
    name = listed([table.name])
    statement = f"COPY {name} ({listed(table.columns)}) FROM STDIN"
    with connection.cursor() as cursor, cursor.copy(statement) as copy:
        for chunk in rows:
            copy.write(chunk)
    for column, last_id in table.last_ids.items():
        run("SELECT setval(pg_get_serial_sequence(%s, %s), %s)", name, column, last_id)


@contextmanager
def indexing_afterwards(tables: Sequence[str]) -> Iterator[None]:
    """Indexes and foreign keys are much quicker to build over all the rows than row by row."""
    statements = run(
        """
        WITH chosen AS (SELECT quote_ident(name)::regclass FROM unnest(%s::text[]) AS name)
        SELECT 'DROP INDEX ' || indexrelid::regclass, pg_get_indexdef(indexrelid)
        FROM pg_index WHERE indrelid IN (TABLE chosen) AND NOT (indisunique OR indisexclusion)
        UNION ALL
        SELECT altering || ' DROP ' || named, altering || ' ADD ' || named || definition
        FROM pg_constraint,
            concat('ALTER TABLE ', conrelid::regclass) AS altering,
            concat('CONSTRAINT ', quote_ident(conname), ' ') AS named,
            pg_get_constraintdef(oid) AS definition
        WHERE conrelid IN (TABLE chosen) AND contype = 'f'
        """,
        list(tables),
    )
    for drop, _create in statements:
        run(drop)
    yield
    for _drop, create in statements:
        run(create)
