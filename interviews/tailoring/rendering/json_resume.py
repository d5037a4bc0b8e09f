"""The CV as JSON Resume. What the schema would refuse moves to `meta.unplaced`."""

import json
import re
from typing import Any

from interviews.cvs.outline import Record
from interviews.cvs.reading.schema import pruned

from .cleaning import cleaned
from .links import link_target
from .style import USUAL, Style

_SCHEMA = "https://raw.githubusercontent.com/jsonresume/resume-schema/v1.0.0/schema.json"
_DATE = re.compile(r"[12][0-9]{3}(?:-[01][0-9](?:-[0-3][0-9])?)?")


def write(resume: Record, style: Style = USUAL) -> bytes:
    refused: list[str] = []
    document = _conforming(cleaned(resume), refused)
    meta = document.setdefault("meta", {})
    meta["unplaced"] = [*meta.get("unplaced", ()), *refused]
    if style.first_sections:
        names = sorted(document, key=lambda name: (name != "basics", style.place_of(name)))
        document = {name: document[name] for name in names}
    text = json.dumps({"$schema": _SCHEMA, **pruned(document)}, ensure_ascii=False, indent=2)
    return f"{text}\n".encode()


def _conforming(value: Any, refused: list[str], field: str = "") -> Any:
    if isinstance(value, dict):
        return {key: _conforming(item, refused, key) for key, item in value.items()}
    if isinstance(value, list):
        return [_conforming(item, refused) for item in value]
    if not isinstance(value, str):
        return value
    if not (accepted := _accepted(field, value)):
        refused.append(value)
    return accepted


def _accepted(field: str, text: str) -> str:
    match field:
        case "url":
            return link_target(text)
        case "email":
            return text if link_target(text).startswith("mailto:") else ""
        case "startDate" | "endDate" | "date" | "releaseDate":
            return text if _DATE.fullmatch(text) else ""
    return text
