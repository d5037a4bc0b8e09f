"""What Mem0's `get_all` returns: a list of memories, bare or under "results"."""

import json
from typing import Any

from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from interviews.documents.errors import Problem
from interviews.documents.json_syntax import check_bulk, parse_values

from .errors import refusal_for
from .records import Contents, Format, Record, check_row_count

_WRAPPERS = ("results", "memories", "data")


def read(text: str) -> Contents:
    check_bulk(text)
    try:
        memories = [memory for value in parse_values(text) for memory in _unwrapped(value)]
    except json.JSONDecodeError as error:
        message = _("This JSON file is damaged or incomplete at line %(line)d.")
        raise Refusal(message % {"line": error.lineno}) from error
    except (ValueError, RecursionError) as error:
        raise refusal_for(Problem.CORRUPT) from error
    check_row_count(len(memories))
    if memories and not any(map(_is_memory, memories)):
        raise Refusal(_("This JSON file is not from Mem0: nothing in it has a “memory” text."))
    records = [_record(number, memory) for number, memory in enumerate(memories, start=1)]
    return Contents(Format.MEM0, records, _notes(memories))


def _unwrapped(value: object) -> list[Any]:
    if isinstance(value, dict) and not _is_memory(value):
        wrapped = (value[key] for key in _WRAPPERS if isinstance(value.get(key), list | dict))
        if (inner := next(wrapped, None)) is not None:
            return _unwrapped(inner)
    return value if isinstance(value, list) else [value]


def _is_memory(value: object) -> bool:
    return isinstance(value, dict) and isinstance(value.get("memory"), str)


def _notes(memories: list[Any]) -> list[str]:
    people = {_text(memory.get("user_id")) for memory in filter(_is_memory, memories)} - {""}
    if len(people) > 1:
        return [_("These memories belong to several Mem0 users. Leave out any that are not yours.")]
    return []


def _record(number: int, memory: Any) -> Record:
    place = _("Memory %(number)d") % {"number": number}
    if not _is_memory(memory):
        return Record(place, problem=_("It has no “memory” text."))
    metadata = memory["metadata"] if isinstance(memory.get("metadata"), dict) else {}
    skill = metadata.get("skill") or metadata.get("skill_name")
    if _is_as_exported(memory["memory"], metadata):
        text, changed = metadata["answer"], metadata.get("answered_at")
    else:
        # Mem0 may rewrite a memory and keep its metadata, which then describes other words.
        text, changed = memory["memory"], None
        metadata = metadata | {"stance": "", "level": ""} if "claim" in metadata else metadata
    return Record(
        place,
        skill=skill if isinstance(skill, str) else "",
        text=text,
        stance=_text(metadata.get("stance")),
        level=_text(metadata.get("level")),
        created_at=_text(memory.get("created_at") or metadata.get("created_at")),
        updated_at=_text(changed or memory.get("updated_at")),
        usage_count=_text(metadata.get("usage_count")),
    )


def _is_as_exported(text: str, metadata: dict[str, Any]) -> bool:
    """Our export opens each memory with a sentence that is not the person's."""
    claim, answer = metadata.get("claim"), metadata.get("answer")
    return isinstance(answer, str) and text.split() == f"{claim} {answer}".split()


def _text(value: object) -> str:
    return "" if value is None else str(value)
