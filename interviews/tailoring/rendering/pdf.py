"""The PDF, typeset by `cv.typ`. The text reaches Typst as data, so none of it is markup."""

import json
from dataclasses import asdict
from functools import lru_cache
from pathlib import Path

import typst

from .fonts import fonts
from .paper import Paper
from .sheet import Sheet

_TEMPLATE = Path(__file__).with_name("cv.typ")


def write(sheet: Sheet, paper: Paper) -> bytes:
    return typst.compile(_TEMPLATE, font_paths=fonts(), sys_inputs=_inputs(sheet, paper))


def page_count(sheet: Sheet, paper: Paper) -> int:
    return _pages_of(_inputs(sheet, paper)["sheet"])


@lru_cache(maxsize=256)
def _pages_of(sheet: str) -> int:
    compiler = typst.Compiler(_TEMPLATE, font_paths=fonts(), sys_inputs={"sheet": sheet})
    pages = int(compiler.query("<pages>", field="value", one=True))
    # Typst keeps megabytes of each layout until ten compilations later, and a query is not one.
    for _ in range(3):
        typst.compile(b"", font_paths=fonts())
    return pages


def characters(sheet: Sheet) -> set[str]:
    return set(json.dumps(asdict(sheet), ensure_ascii=False))


def _inputs(sheet: Sheet, paper: Paper) -> dict[str, str]:
    return {"sheet": json.dumps({**asdict(sheet), "paper": paper.millimetres})}
