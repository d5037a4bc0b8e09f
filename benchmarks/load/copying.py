"""Multiply people in SQL, which takes seconds where the product's functions take an hour."""

from django.apps import apps
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.models import AutoField, Field, Max, Model

from accounts.models import User

LastIds = dict[type[Model], int]


def last_ids() -> LastIds:
    return {
        model: model._base_manager.aggregate(last=Max("pk"))["last"] or 0
        for model in apps.get_models(include_auto_created=True)
        if isinstance(_origin(model._meta.pk), AutoField)
    }


@transaction.atomic
def copy_new_rows(shared: LastIds, copies: int) -> None:
    """Each copy of a row made since `shared` points at the same copy of every other such row."""
    step = max(last_ids().values())

    def value(field: Field) -> str:
        column, origin = f'"{field.column}"', _origin(field)
        if field is User._meta.get_field("email"):
            return f"'copy' || copy || '.' || {column}"
        if isinstance(origin, AutoField):
            return f"{column} + ({column} > {shared[origin.model]})::int * copy * {step}"
        if field.name == "posting_id":  # A lower layer's reference, with no foreign key.
            return f"{column} + copy * {step}"
        return column

    with connection.cursor() as cursor:
        for model, last in shared.items():
            meta = model._meta
            fields = [field for field in meta.concrete_fields if not field.generated]
            columns = ", ".join(f'"{field.column}"' for field in fields)
            cursor.execute(
                f"INSERT INTO {meta.db_table} ({columns}) SELECT {', '.join(map(value, fields))} "
                f"FROM generate_series(1, {copies}) AS copy, {meta.db_table} "
                f"WHERE {meta.pk.column} > {last} ORDER BY copy"
            )
        for statement in connection.ops.sequence_reset_sql(no_style(), list(shared)):
            cursor.execute(statement)


def _origin(field: Field) -> Field:
    """The column whose values this one holds."""
    return _origin(field.target_field) if field.is_relation else field
