"""How much one account stores, and the cap on it.

The rows themselves are measured, so there is no counter to keep right, and a new table counts as
soon as it belongs to an account.
"""

from dataclasses import dataclass
from functools import cache

from django.conf import settings
from django.core.cache.backends.locmem import LocMemCache
from django.db import connection, models
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Refusal

MEGABYTE = 1024 * 1024
# For a row's numbers, dates, header and index entries.
ROW_BYTES = 200
# An account with more rows is slow to measure, so each process keeps its figure for a while.
MANY_ROWS = 50_000
_recent = LocMemCache("stored bytes", {"TIMEOUT": 10})

# Neither function reads a large value: Postgres keeps its size beside the row.
_SIZE_BY_TYPE = {
    **dict.fromkeys(("text", "varchar", "bytea"), "octet_length"),
    **dict.fromkeys(("jsonb", "tsvector", "vector"), "pg_column_size"),
}


@dataclass(frozen=True)
class Usage:
    used_bytes: int
    limit_bytes: int | None

    @property
    def is_full(self) -> bool:
        return self.limit_bytes is not None and self.used_bytes > self.limit_bytes


class StorageFull(Refusal):
    def __init__(self) -> None:
        message = _(
            "There is no room for this: an account can store %(limit)d MB. Nothing was deleted, "
            "and you can still answer questions and download your data. To make room, delete "
            "jobs, uploads or CVs that you no longer need."
        )
        super().__init__(message % {"limit": settings.STORAGE_LIMIT_MB})


def usage_of(owner: User, *, afresh: bool = False) -> Usage:
    used = None if afresh else _recent.get(str(owner.pk))
    if used is None:
        with connection.cursor() as cursor:
            cursor.execute(_query(), {"owner": owner.pk})
            rows, used = map(int, cursor.fetchone())
        _recent.set(str(owner.pk), used if rows > MANY_ROWS else None)
    return Usage(used, settings.STORAGE_LIMIT_MB * MEGABYTE or None)


def require_room(owner: User, size: int = 0, *, afresh: bool = False) -> None:
    """Raise `StorageFull` unless `size` more bytes fit. A large file is checked `afresh`."""
    limit = settings.STORAGE_LIMIT_MB * MEGABYTE
    if limit and usage_of(owner, afresh=afresh).used_bytes + size > limit:
        raise StorageFull


def owned_tables() -> dict[type[models.Model], str]:
    """Every table that goes with an account, and the SQL condition for one account's rows."""
    conditions: dict[type[models.Model], str] = {User: "id = %(owner)s"}
    parents: list[type[models.Model]] = [User]
    for parent in parents:  # It grows, so each table is reached by its shortest way.
        for link in parent._meta.get_fields(include_hidden=True):
            if not isinstance(link, models.ManyToOneRel) or link.on_delete is not models.CASCADE:
                continue
            key, child = link.field, link.field.model
            if child in conditions or (key.null and parent is not User):
                continue
            table, target = parent._meta.db_table, key.target_field.column
            ids = f'SELECT "{target}" FROM "{table}" WHERE {conditions[parent]}'
            conditions[child] = f'"{key.column}" IN ({"%(owner)s" if parent is User else ids})'
            parents.append(child)
    return conditions


@cache
def _query() -> str:
    parts = " UNION ALL ".join(
        f'SELECT count(*), sum({_row_size(model)}) FROM "{model._meta.db_table}" WHERE {condition}'
        for model, condition in owned_tables().items()
    )
    return f"SELECT sum(count), coalesce(sum(sum), 0) FROM ({parts}) AS tables"


def _row_size(model: type[models.Model]) -> str:
    sizes = [str(ROW_BYTES)]
    for field in model._meta.concrete_fields:
        kind = field.db_type(connection) or ""
        function = "pg_column_size" if "[" in kind else _SIZE_BY_TYPE.get(kind.partition("(")[0])
        if function:
            sizes.append(f'coalesce({function}("{field.column}"), 0)')
    return " + ".join(sizes)
