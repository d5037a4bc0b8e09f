"""Re-join the lines that a page, or an editor's margin, broke in two."""

import re
from dataclasses import replace
from itertools import pairwise

from interviews.documents.lines import CELL_BREAK, SOFT_HYPHEN, Line

from ..dates import find_period, is_only_dates, is_unfinished_range
from ..phrases import EMAIL, URL, ends_sentence, heading_section, is_annotation, is_prose, is_title
from ..vocabulary import mentions, split_label, terms

_LABEL = re.compile(r"[^:,]{2,30}: ")
_LIST_SEPARATOR = re.compile(r", | [·•|] ")
_NARROWEST_WRAP = 55
_WIDEST_WRAP = 130
# Each line that joins a paragraph has all of it read again.
_LONGEST_PARAGRAPH = 3_000


def join_wrapped(lines: list[Line]) -> list[Line]:
    """For text with no geometry, where only its length shows that a line reached the margin."""
    width = max((len(line.text) for line in lines), default=0)
    is_hard_wrapped = _NARROWEST_WRAP <= width <= _WIDEST_WRAP and any(
        line.text[0].islower() and len(previous.text) > width * 0.8
        for previous, line in pairwise(lines)
    )
    result: list[Line] = []
    last_length = 0
    for line in lines:
        full = is_hard_wrapped and last_length + len(line.text.split()[0]) >= width - 3
        if result and not line.after_gap and continues(result[-1], line, full=full):
            result[-1] = joined(result[-1], line)
        else:
            result.append(line)
        last_length = len(line.text)
    return result


def continues(previous: Line, line: Line, *, full: bool, hanging: bool = False) -> bool:
    """Whether `line` goes on with `previous`.

    `full` says that its first word had no room on the line above, and `hanging` that it is
    indented under the text of a bullet.
    """
    before, text = previous.text, line.text
    if len(before) > _LONGEST_PARAGRAPH:
        return False
    if is_unfinished_range(before) and is_only_dates(line.cells[0].partition(")")[0]):
        return True
    if _stands_alone(line) or _is_closed(previous):
        return False
    if _is_left_open(before) or (hanging and full):
        return True
    if EMAIL.match(text) or URL.match(text) or ends_sentence(before):
        return full and not previous.bullet and _is_paragraph(before) and is_prose(text)
    if text[0].islower():
        is_long = len(before) > _NARROWEST_WRAP / 2
        return (
            full
            or (previous.bold and line.bold and not is_annotation(text))
            or (is_long and text.split()[0].islower() and not heading_section(text))
        )
    return full and _continues_with_capital(previous, line)


def _continues_with_capital(previous: Line, line: Line) -> bool:
    before, text = previous.cells[-1], line.text
    if text.startswith("("):
        return True
    ends_bold = previous.text.endswith(previous.emphasis) if previous.emphasis else previous.bold
    if ends_bold != line.bold or _LABEL.match(text) or find_period(text) or _opens_duty(text):
        return False
    if is_prose(before):
        return len(before.split()) > 6
    if _ends_studies(before, text):
        return True
    is_list = len(_LIST_SEPARATOR.findall(before)) > 2
    is_header = line.bold or (previous.bold and not (is_prose(text) or is_annotation(text)))
    return not find_period(before) and (is_list or (is_header and len(before.split()) > 2))


def _ends_studies(before: str, text: str) -> bool:
    """The last word or two of a degree or a school, which a narrow column often cuts off."""
    is_studies = mentions("degrees", before) or mentions("schools", before)
    is_own_field = (
        is_annotation(text)
        or is_title(text)
        or mentions("degrees", text)
        or (mentions("schools", text) and " " in text)
        or text.isupper() != before.isupper()
    )
    return is_studies and len(text.split()) <= 2 < len(before.split()) and not is_own_field


def _is_closed(line: Line) -> bool:
    ends_in_margin = CELL_BREAK in line.text and is_annotation(line.cells[-1])
    return bool(line.heading_level or heading_section(line.text) or ends_in_margin)


def joined(previous: Line, line: Line) -> Line:
    before = previous.text
    if before.endswith(SOFT_HYPHEN):
        return replace(previous, text=before + line.text)
    glue = "" if before.endswith("-") and before[-2:-1].isalpha() else " "
    return replace(previous, text=before + glue + line.text)


def _stands_alone(line: Line) -> bool:
    period = find_period(line.text)
    return bool(
        line.bullet
        or line.heading_level
        or line.starts_column
        or line.starts_part
        or CELL_BREAK in line.text
        or (heading_section(line.text) and (line.bold or not line.text[0].islower()))
        or split_label(line.text)[0]
        or (period and period.is_range and not is_prose(period.rest))
    )


def _is_left_open(text: str) -> bool:
    return (
        text.endswith((",", "&", " ·", " |", SOFT_HYPHEN))
        or text.rpartition(" ")[2] in terms("connectives")
        or text.rfind("(") > text.rfind(")")
    )


def _is_paragraph(text: str) -> bool:
    return ". " in text and is_prose(text)


def _opens_duty(text: str) -> bool:
    return is_prose(" ".join(text.split()[:3]).rstrip("."))
