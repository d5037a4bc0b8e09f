"""Find the lines that head each role.

Dates anchor a role. Its header is the dated line and those around it, and since a CV repeats one
layout, the first role shows how many of them come before the dates.
"""

from dataclasses import replace
from itertools import takewhile

from interviews.documents.lines import CELL_BREAK, Line

from ..dates import find_period, find_range, is_duration, is_only_dates
from ..phrases import (
    ends_sentence,
    is_annotation,
    is_capitalised,
    is_organisation,
    is_place,
    is_prose,
    is_title,
)
from ..vocabulary import is_one_of, split_label
from .extents import in_usual_extent
from .fragments import parted_by_style, segments
from .headers import Header, is_header_line, read_header, split_off_description
from .labels import with_colons

_MOST_LINES_BESIDE_DATES = 4


def prepare(lines: list[Line]) -> list[Line]:
    """Give each header lines of its own, free of list markers, with its dates on one of them."""
    lines = [parted_by_style(line) for line in with_colons(lines)]
    lines = [part for line in _join_start_and_end(lines) for part in split_off_description(line)]
    if lines and lines[0].bullet:
        lines = [
            replace(line, bullet=False) if _is_listed_header(lines, n) else line
            for n, line in enumerate(lines)
        ]
    return [
        replace(line, after_gap=True) if above and above.bullet and not line.bullet else line
        for above, line in zip([None, *lines], lines, strict=False)
    ]


def find_headers(lines: list[Line]) -> list[range]:
    return _with_undated(lines, _dated_headers(lines))


def is_anchor(line: Line) -> bool:
    period = find_period(line.text)
    if not period or not is_header_line(line):
        return False
    rest = _without_label(period.rest)
    if line.bullet:
        return not rest or (period.is_range and (is_capitalised(rest) or is_title(rest)))
    if period.is_range or not rest:
        return True
    if ends_sentence(line.text) or is_prose(line.text):
        header = read_header([line])
        return (
            is_title(header.position)
            and is_capitalised(header.employer)
            and not is_prose(header.position)
        )
    if _is_named(rest):
        return True
    at_edge = not (period.before and period.after.strip(")."))
    return at_edge and (is_capitalised(rest) or len(line.cells) > 1)


def _without_label(text: str) -> str:
    return split_label(text if ":" in text else f"{text}:")[1].removesuffix(":")


def _join_start_and_end(lines: list[Line]) -> list[Line]:
    joined: list[Line] = []
    for line in lines:
        label, end = split_label(line.text)
        if label == "end" and joined and split_label(joined[-1].text)[0] == "start":
            joined[-1] = replace(joined[-1], text=f"{joined[-1].text} - {end}")
        elif joined and _ends_range(joined[-1], line):
            (start, *above), (end, *below) = joined[-1].cells, line.cells
            joined[-1] = replace(joined[-1], text=CELL_BREAK.join([f"{start} {end}", *above]))
            joined.append(replace(line, text=CELL_BREAK.join(below)))
        else:
            joined.append(line)
    return joined


def _ends_range(above: Line, line: Line) -> bool:
    """A narrow margin puts the end of a range beside the header's second line."""
    start, end = above.cells[0], line.cells[0]
    is_open = start.endswith(("-", "–", "—")) and is_only_dates(start)
    return is_open and len(line.cells) > 1 and is_only_dates(end) and not find_range(end)


def _is_listed_header(lines: list[Line], index: int) -> bool:
    """Where the roles are themselves a list, a marker no longer means a duty."""
    line = replace(lines[index], bullet=False)
    if not is_header_line(line):
        return False
    heads_plain_lines = any(
        not below.bullet and is_header_line(below) for below in lines[index + 1 : index + 2]
    )
    return index == 0 or line.bold or is_title(read_header([line]).position) or heads_plain_lines


def _dated_headers(lines: list[Line]) -> list[range]:
    anchors = [index for index, line in enumerate(lines) if is_anchor(line)]
    if not anchors:
        return []
    lead = sum(not is_duration(line.text) for line in _free_lines_above(lines, anchors[0], 0))
    floors = [0, *(anchor + 1 for anchor in anchors[:-1])]
    starts = [_header_start(lines, *pair, lead) for pair in zip(anchors, floors, strict=True)]
    spans = [
        range(start, _header_stop(lines, start, anchor, limit))
        for start, anchor, limit in zip(starts, anchors, [*starts[1:], len(lines)], strict=True)
    ]
    spans = in_usual_extent(lines, anchors, spans)
    return [span for span in spans if not all(is_annotation(lines[n].text) for n in span)]


def _free_lines_above(lines: list[Line], anchor: int, floor: int) -> list[Line]:
    above = lines[max(floor, anchor - _MOST_LINES_BESIDE_DATES) : anchor]
    return list(takewhile(is_header_line, reversed(above)))


def _header_start(lines: list[Line], anchor: int, floor: int, lead: int) -> int:
    start = anchor
    for above in _free_lines_above(lines, anchor, floor):
        taken = lines[start : anchor + 1]
        expected = sum(not is_duration(line.text) for line in taken) <= lead
        ends_previous_header = start - 1 == floor > 0 and not above.after_gap
        if not expected and (ends_previous_header or not _stands_in(above, lines, start, anchor)):
            break
        if not _belongs_above(above, taken, opens_section=start == 1):
            break
        start -= 1
    return start


def _stands_in(above: Line, lines: list[Line], start: int, anchor: int) -> bool:
    """For a role laid out unlike the first: what it lacks is above its dates, and not below."""
    header = read_header(lines[start : anchor + 1])
    if header.is_complete:
        return False
    below = [
        line
        for line in lines[anchor + 1 : anchor + 2]
        if is_header_line(line) and not is_anchor(line)
    ]
    with_below = read_header([*lines[start : anchor + 1], *below])
    if lines[start].after_gap and with_below.is_complete and is_title(with_below.position):
        return False
    if _is_set_apart(above) or is_duration(above.text) or is_duration(lines[start].text):
        return True
    if header.position:
        return is_organisation(above.text) and not is_capitalised(with_below.employer)
    return is_title(above.text) and not is_title(with_below.position)


def _belongs_above(above: Line, taken: list[Line], opens_section: bool) -> bool:
    if split_label(above.text)[0] or is_duration(above.text):
        return True
    if taken[0].after_gap and not (_is_set_apart(above) or opens_section):
        return False
    header = read_header(taken)
    if header.is_complete:
        is_one_phrase = (
            sum(not is_place(piece) for line in taken for piece in segments(line.text)) == 1
        )
        is_titled = is_title(header.position) and not is_one_of("placements", header.position)
        lacks_title = not is_titled and (is_title(above.text) or _is_set_apart(above))
        may_be_employer = is_one_phrase or (
            not is_organisation(header.employer) and is_organisation(above.text)
        )
        return lacks_title or (
            may_be_employer and (_is_set_apart(above) or _is_named(above.text) or opens_section)
        )
    names_something = is_capitalised(above.text) or _is_named(above.text)
    return not header.position or names_something or _is_set_apart(above) or opens_section


def _is_set_apart(line: Line) -> bool:
    return bool(line.bold or line.heading_level or line.after_gap)


def _is_named(text: str) -> bool:
    return is_title(text) or is_organisation(text)


def _header_stop(lines: list[Line], start: int, anchor: int, limit: int) -> int:
    stop = anchor + 1
    for line in lines[stop : min(limit, stop + _MOST_LINES_BESIDE_DATES)]:
        if not (is_header_line(line) and _extends(read_header(lines[start:stop]), line)):
            break
        stop += 1
    return stop


def _extends(header: Header, line: Line) -> bool:
    if label := split_label(line.text)[0]:
        return not getattr(header, label, "")
    if is_place(line.text) or is_duration(line.text):
        return True
    own = read_header([line])
    is_a_name = is_capitalised(own.employer) or 0 < len(own.employer.split()) <= 2
    names_employer = is_organisation(line.text) and is_a_name and not is_title(own.position)
    if header.is_complete:
        lacks_title = not is_title(header.position) and is_title(own.position) and not own.employer
        return not line.after_gap and (
            lacks_title or (names_employer and not is_organisation(header.employer))
        )
    if header.position:
        return (
            line.bold
            or names_employer
            or (not is_title(own.position) and is_capitalised(own.position or own.employer))
        )
    return is_title(line.text) or not ends_sentence(line.text)


def _with_undated(lines: list[Line], dated: list[range]) -> list[range]:
    """Add the roles that have no dates, but plainly name a title and an employer."""
    taken = {index for span in dated for index in span}
    spans = list(dated)
    for start in range(len(lines)):
        for stop in range(start + 1, min(start + 2, len(lines)) + 1):
            span = range(start, stop)
            if taken.isdisjoint(span) and _is_undated_header(lines, span, among_dated=bool(dated)):
                spans.append(span)
                taken.update(span)
    return sorted(spans, key=lambda span: span.start)


def _is_undated_header(lines: list[Line], span: range, among_dated: bool) -> bool:
    block = lines[span.start : span.stop]
    if not all(is_header_line(line) and not line.bullet for line in block):
        return False
    header = read_header(block)
    has_duties = any(
        line.bullet or is_prose(line.text) for line in lines[span.stop : span.stop + 1]
    )
    opens = span.start == 0 or _is_set_apart(block[0])
    is_named = is_title(header.position) and is_capitalised(header.employer)
    return is_named and (not among_dated or (has_duties and opens))
