"""Whether the Postgres that answers is fit for the product, and has its tables."""

from typing import NamedTuple

import psycopg
from django.db import connection

from config import schema
from config.doctor.report import Findings, note, ok, problem
from config.doctor.servers import PREPARE
from config.local.messages import counted
from skillmemory.work import pooling

OLDEST_POSTGRES = 15
# Eight web threads, four worker processes, and a few commands.
CONNECTIONS_NEEDED = 16


class Facts(NamedTuple):
    major: int
    encoding: str
    date_style: str
    is_read_only: bool
    may_create: bool
    connections: int


def fitness() -> Findings:
    if pooling.shares_sessions(connection.get_connection_params()):
        yield problem(pooling.WARNING, pooling.FIX)
    facts = _facts()
    findings = list(judge(facts))
    yield from findings or [ok(f"Postgres {facts.major}, for {facts.connections} connections")]


def judge(facts: Facts) -> Findings:
    if facts.major < OLDEST_POSTGRES:
        yield problem(f"Postgres {facts.major} is too old.", f"Use {OLDEST_POSTGRES} or newer.")
    if facts.encoding != "UTF8":
        yield problem(f"Its encoding is {facts.encoding}.", "Restore a backup into a UTF8 one.")
    if not facts.date_style.startswith("ISO"):
        yield problem("Its dates cannot be read.", "ALTER DATABASE … SET DateStyle = ISO")
    if facts.is_read_only:
        yield problem("It is read-only.", "Point DATABASE_URL at the primary server.")
    if not facts.may_create:
        yield problem(
            "The user in DATABASE_URL may not create tables.", "Make it the database's owner."
        )
    if facts.connections < CONNECTIONS_NEEDED:
        yield problem(
            f"It allows {facts.connections} connections; a busy site needs {CONNECTIONS_NEEDED}.",
            "Raise max_connections, or the connection limit of the user or the database.",
        )


def migrations() -> Findings:
    applied = schema.applied()
    if not applied:
        yield note("The database is empty.", PREPARE)
    elif unknown := schema.unknown(applied):
        yield problem(
            f"A newer Skill Memory has used this database: it applied {_named(unknown)}.",
            "Upgrade again, or restore a backup from before the upgrade with --replace.",
        )
    elif unapplied := schema.unapplied():
        yield problem(f"Not yet applied: {_named(unapplied)}.", f"Make a backup. {PREPARE}")
    elif missing := schema.columns_by_table().keys() - connection.introspection.table_names():
        yield problem(
            f"Tables are missing: {', '.join(sorted(missing))}.", "Restore a backup with --replace."
        )
    else:
        yield ok(f"all {len(applied)} are applied")


def _named(migrations: list[schema.Migration]) -> str:
    first, *others = (f"{app}.{name}" for app, name in migrations)
    return f"{first} and {counted(len(others), 'other')}" if others else first


def _facts() -> Facts:
    # Django would refuse to connect to a server that is too old.
    with psycopg.connect(**connection.get_connection_params()) as plain:
        [row] = plain.execute(
            """
            SELECT current_setting('server_version_num')::int / 10000,
                current_setting('server_encoding'),
                current_setting('DateStyle'),
                current_setting('transaction_read_only')::bool,
                coalesce(has_schema_privilege(current_schema(), 'CREATE'), false),
                least(
                    current_setting('max_connections')::int
                        - current_setting('superuser_reserved_connections')::int,
                    nullif(rolconnlimit, -1),
                    nullif(datconnlimit, -1)
                )
            FROM pg_roles, pg_database WHERE rolname = session_user AND datname = current_database()
            """
        )
    return Facts(*row)
