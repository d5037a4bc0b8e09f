"""Curators' edits to the playbooks, read at most once in each request or task.

Between those, a thread goes by what it last read.
"""

import threading
from collections.abc import Mapping
from typing import Any

from skillmemory.procedures.models import PlaybookEdit


class _Reading(threading.local):
    by_kind: Mapping[str, Mapping[str, Mapping[str, Any]]] = {}
    is_due = False


_reading = _Reading()


def edited_fields(kind: str, language: str, **signal: Any) -> Mapping[str, Any]:
    if _reading.is_due:
        read_edits()
    return _reading.by_kind.get(kind, {}).get(language, {})


def read_edits() -> None:
    _reading.by_kind = dict(PlaybookEdit.objects.values_list("kind", "changes"))
    _reading.is_due = False


def work_began(**signal: Any) -> None:
    _reading.is_due = True


def work_ended(**signal: Any) -> None:
    _reading.is_due = False
