"""The CV as JSON Resume. What the schema would refuse moves to `meta.unplaced`."""

import json
import re

from interviews.cvs.outline import Record
from interviews.cvs.reading.schema import DATE_FIELDS, pruned, with_texts_changed

from .cleaning import cleaned
from .links import link_target
from .style import USUAL, Style

_SCHEMA = "https://raw.githubusercontent.com/jsonresume/resume-schema/v1.0.0/schema.json"
_DATE = re.compile(r"[12][0-9]{3}(?:-[01][0-9](?:-[0-3][0-9])?)?")


def write(resume: Record, style: Style = USUAL) -> bytes:
    refused: list[str] = []

    def conforming(text: str, field: str) -> str:
        if not (accepted := _accepted(field, text)):
            refused.append(text)
        return accepted

    document = with_texts_changed(cleaned(resume), conforming)
    meta = document.setdefault("meta", {})
    meta["unplaced"] = [*meta.get("unplaced", ()), *refused]
    if style.first_sections:
        names = sorted(document, key=lambda name: (name != "basics", style.place_of(name)))
        document = {name: document[name] for name in names}
    text = json.dumps({"$schema": _SCHEMA, **pruned(document)}, ensure_ascii=False, indent=2)
    return f"{text}\n".encode()


def _accepted(field: str, text: str) -> str:
    if field == "url":
        return link_target(text)
    if field == "email":
        return text if link_target(text).startswith("mailto:") else ""
    return text if field not in DATE_FIELDS or _DATE.fullmatch(text) else ""
