"""JSON Resume records, which leave out what they do not know."""

from typing import Any

Record = dict[str, Any]


def pruned(record: Record) -> Record:
    """The record without its empty fields, at any depth."""
    return {key: kept for key, value in record.items() if (kept := _pruned_value(value))}


def _pruned_value(value: object) -> object:
    if isinstance(value, dict):
        return pruned(value)
    if isinstance(value, list):
        return [kept for item in value if (kept := _pruned_value(item))]
    return value
