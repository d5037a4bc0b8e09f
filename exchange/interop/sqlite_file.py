"""The table in the single-user predecessor's database. Meant for the sandbox: it is untrusted."""

import sqlite3
from contextlib import closing

from interviews.documents.errors import Problem, UnreadableDocument

SIGNATURE = b"SQLite format 3\0"
MAX_ROWS = 2_000

_COLUMNS = ("skill_name", "answer_text", "created_at", "updated_at", "usage_count")
_LONGEST_VALUE = 1_000_000
# A view or a virtual table would run what the file's author wrote. Neither has pages of its own.
_REAL_TABLE = """
    SELECT 1 FROM sqlite_master WHERE type = 'table' AND lower(name) = 'skill_memory' AND rootpage
"""


def read(data: bytes) -> list[list[str]]:
    """The names of the columns, then the rows: one more than the limit, at most."""
    try:
        with closing(sqlite3.connect(":memory:")) as database:
            _open(database, data)
            columns = _stored_columns(database)
            cells = ", ".join(f"coalesce(CAST({column} AS TEXT), '')" for column in columns)
            rows = database.execute(f"SELECT {cells} FROM skill_memory LIMIT {MAX_ROWS + 1}")
            return [columns, *map(list, rows)]
    except sqlite3.DataError as error:
        raise UnreadableDocument(Problem.TOO_LARGE) from error
    except sqlite3.Error as error:
        raise UnreadableDocument(Problem.CORRUPT) from error


def _open(database: sqlite3.Connection, data: bytes) -> None:
    # Bytes 18 and 19 may ask for a write-ahead log, which a database in memory cannot have.
    database.deserialize(data[:18] + b"\1\1" + data[20:])
    database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _LONGEST_VALUE)
    database.text_factory = lambda value: value.decode(errors="replace")
    for setting in ("query_only = ON", "trusted_schema = OFF", "cell_size_check = ON"):
        database.execute(f"PRAGMA {setting}")


def _stored_columns(database: sqlite3.Connection) -> list[str]:
    if database.execute(_REAL_TABLE).fetchone():
        # This pragma leaves out generated columns.
        present = {row[1].lower() for row in database.execute("PRAGMA table_info(skill_memory)")}
        if present.issuperset(_COLUMNS[:2]):
            return [column for column in _COLUMNS if column in present]
    raise UnreadableDocument(Problem.EMPTY)
