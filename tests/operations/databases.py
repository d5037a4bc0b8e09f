"""Look at a whole database without Django, so that nothing is left out."""

import os
from urllib.parse import urlsplit

import psycopg
from django.db import connection


def url_of_test_database():
    return in_database(os.environ["DATABASE_URL"], connection.settings_dict["NAME"])


def in_database(url, name):
    return urlsplit(url)._replace(path=f"/{name}").geturl()


def query(url, statement):
    with psycopg.connect(url, autocommit=True) as plain:
        cursor = plain.execute(statement)
        return cursor.fetchall() if cursor.description else None


def contents_of(url):
    """A digest of each table's rows, with the sequences, indexes and constraints."""
    tables = query(url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    digests = " UNION ALL ".join(
        f"SELECT '{name}', sum(hashtextextended(each::text, 0)) FROM {name} each"
        for (name,) in tables
    )
    others = {
        "sequences": "SELECT sequencename, last_value FROM pg_sequences",
        "indexes": "SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'",
        "constraints": "SELECT conname, pg_get_constraintdef(oid) FROM pg_constraint"
        " WHERE connamespace = 'public'::regnamespace AND contype = 'f'",
    }
    return dict(query(url, digests)) | {
        name: set(query(url, statement)) for name, statement in others.items()
    }
