"""The PDF, typeset by `cv.typ`. The text reaches Typst as data, so none of it is markup."""

import json
from dataclasses import asdict
from functools import cache
from importlib.resources import files
from pathlib import Path

import pypdfium2
import typst

from .paper import Paper
from .sheet import Sheet

_TEMPLATE = Path(__file__).with_name("cv.typ")


def write(sheet: Sheet, paper: Paper) -> bytes:
    data = json.dumps({**asdict(sheet), "paper": paper.millimetres})
    return typst.compile(_TEMPLATE, font_paths=_fonts(), sys_inputs={"sheet": data})


def page_count(sheet: Sheet, paper: Paper) -> int:
    return len(pypdfium2.PdfDocument(write(sheet, paper)))


@cache
def _fonts() -> typst.Fonts:
    return typst.Fonts(font_paths=[str(files("font_source_sans_pro") / "files")])
