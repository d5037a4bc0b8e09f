"""JSON Resume records, which leave out what they do not know."""

from collections.abc import Callable, Iterator
from typing import Any

Record = dict[str, Any]

DATE_FIELDS = frozenset(("startDate", "endDate", "date", "releaseDate"))


def values_in(value: Any) -> Iterator[Any]:
    """All that is no record or list, at any depth."""
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from values_in(item)
    else:
        yield value


def with_texts_changed(value: Any, change: Callable[[str, str], str], field: str = "") -> Any:
    """A copy. `change` gets each text, and the name of its field unless it is in a list."""
    if isinstance(value, dict):
        return {name: with_texts_changed(item, change, name) for name, item in value.items()}
    if isinstance(value, list):
        return [with_texts_changed(item, change) for item in value]
    return change(value, field) if isinstance(value, str) else value


def pruned(record: Record) -> Record:
    """The record without its empty fields, at any depth."""
    return {key: kept for key, value in record.items() if (kept := _pruned_value(value))}


def _pruned_value(value: object) -> object:
    if isinstance(value, dict):
        return pruned(value)
    if isinstance(value, list):
        return [kept for item in value if (kept := _pruned_value(item))]
    return value
