"""Find the postings in a JSON value, and flatten each to named texts."""

import json
from collections.abc import Iterator
from itertools import islice
from typing import Any

from interviews.documents.bulk import check_parts
from interviews.documents.grids import MAX_COLUMNS
from interviews.documents.json_syntax import MAX_JSON_VALUES

from ..tables import roles_named
from ..values import storable
from ..vocabulary import listed
from . import boards

_DEEPEST = 6
_LONGEST_PATH = 200


def postings_in(value: object, depth: int = 0) -> list[object]:
    if isinstance(value, list):
        return _from_list(value, depth)
    if not isinstance(value, dict) or depth > _DEEPEST:
        return [value]
    if isinstance(value.get("columns"), list) and isinstance(value.get("data"), list):
        return _from_list([value["columns"], *value["data"]], depth)
    if rows := _transposed(value):
        return rows
    inner = _wrapped(value)
    return [value] if inner is None else postings_in(inner, depth + 1)


def as_record(item: object) -> dict[str, str] | None:
    """Nested keys are joined with dots. A bare string is a posting's text."""
    if isinstance(item, str):
        return {"description": storable(item)}
    if not isinstance(item, dict):
        return None
    fields = list(islice(_flattened(boards.plain(item), "", 0), MAX_COLUMNS + 1))
    if len(fields) > MAX_COLUMNS:
        return None
    return {storable(key): storable(text) for key, text in fields}


def _from_list(items: list[Any], depth: int) -> list[object]:
    if not items or not all(isinstance(item, list) for item in items) or depth > _DEEPEST:
        return items
    headers, *rows = items
    if all(isinstance(header, str) for header in headers):
        return [dict(zip(headers, row, strict=False)) for row in rows]
    return [item for page in items for item in page]


def _transposed(value: dict[str, Any]) -> list[object]:
    """pandas writes column by column: {"title": {"0": ..., "1": ...}}."""
    if len(value) < 2 or "text" not in roles_named(value):
        return []
    if all(isinstance(c, list) for c in value.values()):
        value = {key: {str(n): cell for n, cell in enumerate(c)} for key, c in value.items()}
    if not all(isinstance(c, dict) and all(map(str.isdecimal, c)) for c in value.values()):
        return []
    labels = dict.fromkeys(label for column in value.values() for label in column)
    check_parts(len(labels) * len(value), MAX_JSON_VALUES)
    return [{key: column.get(label) for key, column in value.items()} for label in labels]


def _wrapped(value: dict[str, Any]) -> object:
    """What an envelope such as {"count": 2, "jobs": [...]} holds, or None for a posting."""
    own_roles = _own_roles(value)
    containers = [inner for key, inner in value.items() if key.lower() in listed("containers")]
    if "text" in own_roles or any(map(_is_prose, value.values())):
        return next((inner for inner in containers if _lists_postings(inner, "title")), None)
    containers = [inner for inner in containers if isinstance(inner, dict | list)]
    if containers:
        return max(containers, key=lambda inner: (_lists_postings(inner), len(inner)))
    return None if "title" in own_roles else _under_unknown_keys(list(value.values()))


def _under_unknown_keys(values: list[object]) -> object:
    """Postings keyed by their id, grouped by a search term, or under one name of any kind."""
    if len(values) > 1 and all(_lists_postings([inner]) for inner in values):
        return values
    lists = [inner for inner in values if isinstance(inner, list) and _lists_postings(inner)]
    if lists:
        return [item for inner in lists for item in inner]
    nested = [inner for inner in values if isinstance(inner, dict | list) and inner]
    return nested[0] if len(nested) == 1 else None


def _own_roles(value: dict[str, Any]) -> set[str]:
    return roles_named(key for key, inner in value.items() if not isinstance(inner, dict | list))


def _lists_postings(value: object, role: str = "text") -> bool:
    items = value if isinstance(value, list) else []
    return any(isinstance(item, dict) and role in roles_named(item) for item in items)


def _is_prose(value: object) -> bool:
    return isinstance(value, str) and value.count(" ") > 25


def _flattened(value: object, path: str, depth: int) -> Iterator[tuple[str, str]]:
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        yield path, "\n".join(value)
    elif isinstance(value, dict | list):
        children = value.items() if isinstance(value, dict) else enumerate(value)
        for key, child in children if depth <= _DEEPEST else ():
            inner = f"{path}.{key}" if path else str(key)
            yield from _flattened(child, inner[:_LONGEST_PATH], depth + 1)
    elif value is None or isinstance(value, str):
        yield path, value or ""
    else:
        yield path, json.dumps(value)
