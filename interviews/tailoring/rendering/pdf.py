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
# Few enough that what one layout shares with the next is still there.
_EMPTY_COMPILATIONS = 8


def write(sheet: Sheet, paper: Paper) -> bytes:
    content = typst.compile(_TEMPLATE, font_paths=fonts(), sys_inputs=_inputs(sheet, paper))
    _forget_layouts()
    return content


def page_count(sheet: Sheet, paper: Paper) -> int:
    return _pages_of(_inputs(sheet, paper)["sheet"])


@lru_cache(maxsize=256)
def _pages_of(sheet: str) -> int:
    compiler = typst.Compiler(_TEMPLATE, font_paths=fonts(), sys_inputs={"sheet": sheet})
    pages = int(compiler.query("<pages>", field="value", one=True))
    _forget_layouts()
    return pages


def _forget_layouts() -> None:
    """Typst keeps megabytes of each until ten compilations later, and a query is not one."""
    for _ in range(_EMPTY_COMPILATIONS):
        typst.compile(b"", font_paths=fonts())


def characters(sheet: Sheet) -> set[str]:
    return set(json.dumps(asdict(sheet), ensure_ascii=False))


def _inputs(sheet: Sheet, paper: Paper) -> dict[str, str]:
    return {"sheet": json.dumps({**asdict(sheet), "paper": paper.millimetres})}
