from collections import defaultdict

from django.apps import apps
from django.db import connection

from exchange.archive import exempt, layout


def exported_columns():
    columns = defaultdict(set)
    for kind in layout.OWNER_PATHS:
        implied = {"id", kind.via}
        columns[kind.model] |= implied | {column.name for column in kind.columns.values()}
    return columns


def test_every_table_is_exported_or_exempt_with_a_reason(db):
    models = apps.get_models(include_auto_created=True)
    left_out = {m._meta.label for m in models if not m._meta.proxy and m not in exported_columns()}
    assert left_out == exempt.TABLES.keys()
    without_a_model = set(connection.introspection.table_names()) - {
        model._meta.db_table for model in models
    }
    assert without_a_model == {"cache", "django_migrations"}


def test_every_column_of_an_exported_table_is_exported_or_exempt_with_a_reason():
    left_out = {
        f"{model._meta.label}.{column.name}"
        for model, exported in exported_columns().items()
        for column in model._meta.concrete_fields
        if column.name not in exported
    }
    assert left_out == exempt.COLUMNS.keys()


def test_every_column_that_holds_json_has_its_shape_checked():
    unchecked = [
        (kind.name, name)
        for kind in layout.OWNER_PATHS
        for name, value in kind.fields.items()
        if kind.columns[name].get_internal_type() == "JSONField"
        and not value.shape
        and type(value).__name__ == "Value"
    ]
    assert unchecked == []
