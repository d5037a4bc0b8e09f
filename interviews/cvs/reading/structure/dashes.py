"""Tell the dash within a title, as in "RN - Telemetry", from one that parts a header's fields.

A CV parts the fields of every role alike, so a dash that the other roles lack is the title's own.
"""

import re
from dataclasses import replace
from statistics import multimode

from interviews.documents.lines import Line

from ..dates import without_period
from ..phrases import is_place, is_title
from .boundaries import find_headers
from .fragments import BREAK, JOINER
from .headers import read_header

_MARKS = "-–—/"


def with_whole_titles(lines: list[Line]) -> list[Line]:
    """The lines, with `JOINER` before each dash or slash that divides nothing."""
    for mark in _MARKS:
        if any(f" {mark} " in without_period(line.text) for line in lines if not line.bullet):
            lines = _with_mark_joined(lines, mark)
    return lines


def _with_mark_joined(lines: list[Line], mark: str) -> list[Line]:
    spans = find_headers(lines)
    counts = [sum(without_period(lines[n].text).count(f" {mark} ") for n in span) for span in spans]
    usual = min(multimode(counts), default=0)
    unusual = [span for span, count in zip(spans, counts, strict=True) if count > usual]
    if not unusual:
        return lines
    joined = {n: _joined(lines[n], mark) for span in unusual for n in span}
    trial = [joined.get(n, line) for n, line in enumerate(lines)]
    models = {_arrangement(lines, span) for span in spans if span.start not in joined} - {None}
    kept = {n for span in find_headers(trial) if _arrangement(trial, span) in models for n in span}
    return [trial[n] if n in kept else line for n, line in enumerate(lines)]


def _joined(line: Line, mark: str) -> Line:
    for dash in re.finditer(rf" {mark} (?=[^\W\d])", line.text):
        before, after = line.text[: dash.start()], line.text[dash.start() + 1 :]
        following = BREAK.split(line.text[dash.end() :])[0]
        if is_title(BREAK.split(before)[-1]) and not is_place(following):
            return replace(line, text=f"{before} {JOINER}{after}")
    return line


def _arrangement(lines: list[Line], span: range) -> bool | None:
    """Whether title and employer share a line, or None if the header lacks either."""
    block = lines[span.start : span.stop]
    header = read_header(block)
    is_shared = any(header.position in line.text and header.employer in line.text for line in block)
    return is_shared if header.is_complete else None
