"""How a line is set. Lines that do the same job in a CV look the same."""

from typing import NamedTuple

from interviews.documents.lines import Line

from ..dates import without_period


class Look(NamedTuple):
    size: float
    bold: bool
    capitals: bool
    level: int


def look_of(line: Line) -> Look:
    opening = without_period(line.text).partition("\t")[0]
    return Look(line.size, line.bold, opening.isupper(), line.heading_level)
