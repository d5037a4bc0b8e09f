"""Forms, such as the older Europass, whose labels run into their values."""

from dataclasses import replace

from interviews.documents.lines import Line

from ..dates import is_only_dates
from ..vocabulary import key, meanings, split_label

_LONGEST_LABEL = 6
_FEWEST_KINDS = 3


def with_colons(lines: list[Line]) -> list[Line]:
    """ "Position Cashier" has a label only among lines that open with other kinds of label."""
    labels = [_opening_label(line) for line in lines]
    if len({meanings("labels")[key(label)] for label in labels if label}) < _FEWEST_KINDS:
        return lines
    return [
        replace(line, text=f"{label}:{line.text[len(label) :]}") if label else line
        for line, label in zip(lines, labels, strict=True)
    ]


def _opening_label(line: Line) -> str:
    if line.bullet or split_label(line.text)[0]:
        return ""
    words = line.text.split(" ")
    for count in range(min(_LONGEST_LABEL, len(words) - 1), 0, -1):
        label = " ".join(words[:count])
        value = " ".join(words[count:])
        if key(label) in meanings("labels") and (not value[0].islower() or is_only_dates(value)):
            return label
    return ""
