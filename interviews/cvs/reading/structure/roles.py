"""Find where each role starts and ends.

Dates anchor a role. Its header is the dated line and those around it, and since a CV repeats one
layout, the first role shows how many of them come before the dates.
"""

from dataclasses import dataclass, replace
from itertools import takewhile

from ..dates import Period, find_period, is_duration
from ..lines import Line
from ..phrases import (
    URL,
    ends_sentence,
    is_annotation,
    is_capitalised,
    is_organisation,
    is_place,
    is_prose,
    is_title,
)
from ..schema import Record
from ..vocabulary import key, meanings, split_label
from .headers import Header, is_header_line, read_header, split_off_description

_MOST_LINES_BESIDE_DATES = 3


@dataclass(frozen=True, slots=True)
class _Role:
    header: Header
    period: Period | None
    body: list[Line]
    employer_leads: bool


def read_work(lines: list[Line], unplaced: list[str]) -> list[Record]:
    return [_record(role, "name") for role in _roles(lines, unplaced)]


def read_volunteering(lines: list[Line], unplaced: list[str]) -> list[Record]:
    return [_record(role, "organization") for role in _roles(lines, unplaced)]


def _roles(lines: list[Line], unplaced: list[str]) -> list[_Role]:
    lines = [part for line in lines for part in split_off_description(line)]
    spans = _with_undated(lines, _dated_headers(lines))
    starts = [*(span.start for span in spans), len(lines)]
    unplaced += [line.display for line in lines[: starts[0]]]
    roles = [
        _role(lines[span.start : span.stop], lines[span.stop : end])
        for span, end in zip(spans, starts[1:], strict=True)
    ]
    return _share_employers(roles, unplaced)


def _role(header_lines: list[Line], body: list[Line]) -> _Role:
    header = read_header(header_lines)
    period = next(
        filter(None, (find_period(line.text) for line in header_lines if _is_anchor(line))), None
    )
    first = header_lines[0].text
    leads = (
        bool(header.employer)
        and header.employer in first
        and not (header.position and header.position in first)
    )
    return _Role(header, period, body, leads)


def _is_anchor(line: Line) -> bool:
    period = find_period(line.text)
    if not period or not is_header_line(line):
        return False
    names_role = is_title(period.rest) or is_organisation(period.rest)
    if line.bullet:
        return names_role or (period.is_range and not period.before)
    at_edge = not (period.before and period.after.strip(")."))
    return (
        period.is_range
        or names_role
        or (at_edge and (not period.rest or is_capitalised(period.rest) or len(line.cells) > 1))
    )


def _dated_headers(lines: list[Line]) -> list[range]:
    anchors = [index for index, line in enumerate(lines) if _is_anchor(line)]
    if not anchors:
        return []
    lead = _free_lines_above(lines, anchors[0], 0)
    spans: list[range] = []
    for anchor, following in zip(anchors, [*anchors[1:], len(lines)], strict=True):
        start = _header_start(lines, anchor, spans[-1].stop if spans else 0, lead)
        reserved = min(lead, 1) if following < len(lines) and _needs_lines(lines[following]) else 0
        stop = _header_stop(lines, start, anchor, following - reserved)
        if any(not is_annotation(line.text) for line in lines[start:stop]):
            spans.append(range(start, stop))
    return spans


def _needs_lines(anchor: Line) -> bool:
    return not read_header([anchor]).is_complete


def _free_lines_above(lines: list[Line], anchor: int, floor: int) -> int:
    above = lines[max(floor, anchor - _MOST_LINES_BESIDE_DATES) : anchor]
    return len(list(takewhile(is_header_line, reversed(above))))


def _header_start(lines: list[Line], anchor: int, floor: int, lead: int) -> int:
    start = anchor
    while anchor - start < _free_lines_above(lines, anchor, floor):
        header, above = read_header(lines[start : anchor + 1]), lines[start - 1]
        expected = anchor - start < lead
        if lines[start].after_gap and start - 1 > 0 and not _is_set_apart(above):
            break
        if header.is_complete and not (expected and _is_named(above) and _is_set_apart(above)):
            break
        if not (
            expected
            or _is_set_apart(above)
            or _fills_gap(above, header, lines[anchor + 1 : anchor + 2])
        ):
            break
        if header.position and not (
            is_capitalised(above.text) or _is_named(above) or _is_set_apart(above) or start == 1
        ):
            break
        start -= 1
    return start


def _is_set_apart(line: Line) -> bool:
    return bool(line.bold or line.heading_level or line.after_gap or split_label(line.text)[0])


def _is_named(line: Line) -> bool:
    return is_title(line.text) or is_organisation(line.text)


def _fills_gap(above: Line, header: Header, below: list[Line]) -> bool:
    """A role laid out unlike the first: what it lacks is above its dates, and not below them."""
    if any(is_header_line(line) and _is_named(line) for line in below):
        return False
    return is_organisation(above.text) if header.position else is_title(above.text)


def _header_stop(lines: list[Line], start: int, anchor: int, limit: int) -> int:
    stop = anchor + 1
    while stop < min(limit, anchor + 1 + _MOST_LINES_BESIDE_DATES) and is_header_line(lines[stop]):
        line, header = lines[stop], read_header(lines[start:stop])
        if not _extends(header, line):
            break
        stop += 1
    return stop


def _extends(header: Header, line: Line) -> bool:
    if label := split_label(line.text)[0]:
        return not getattr(header, label, "")
    if is_place(line.text) or is_duration(line.text):
        return True
    if header.is_complete or (line.after_gap and header.position and not line.bold):
        return False
    own = read_header([line])
    if header.position:
        return (
            not own.is_complete
            and (is_organisation(line.text) or is_capitalised(own.employer))
            or line.bold
        )
    return is_title(line.text) or not ends_sentence(line.text)


def _with_undated(lines: list[Line], dated: list[range]) -> list[range]:
    """Add the roles that have no dates, but plainly name a title and an employer."""
    taken = {index for span in dated for index in span}
    spans = list(dated)
    for start in range(len(lines)):
        for stop in range(start + 1, min(start + 2, len(lines)) + 1):
            if taken.isdisjoint(range(start, stop)) and _is_undated_header(
                lines, start, stop, bool(dated)
            ):
                spans.append(range(start, stop))
                taken.update(spans[-1])
    return sorted(spans, key=lambda span: span.start)


def _is_undated_header(lines: list[Line], start: int, stop: int, others_are_dated: bool) -> bool:
    block = lines[start:stop]
    if not others_are_dated and len(block) == 1:
        block = [replace(block[0], bullet=block[0].bullet and not lines[0].bullet)]
    if not all(map(is_header_line, block)):
        return False
    header = read_header(block)
    has_duties = any(line.bullet or is_prose(line.text) for line in lines[stop : stop + 1])
    opens = start == 0 or lines[start - 1].bullet or _is_set_apart(block[0])
    is_named = is_title(header.position) and is_capitalised(header.employer)
    return is_named and (not others_are_dated or (has_duties and opens))


def _share_employers(roles: list[_Role], unplaced: list[str]) -> list[_Role]:
    """Several positions may be listed under one employer, which is then named only once."""
    shared: list[_Role] = []
    for role in roles:
        above = shared[-1] if shared else None
        if above and above.employer_leads and role.header.position and not role.header.employer:
            location = role.header.location or above.header.location
            header = replace(role.header, employer=above.header.employer, location=location)
            role = replace(role, header=header, employer_leads=True)
            if not above.header.position:
                unplaced += [*above.header.notes, *(line.display for line in above.body)]
                shared.pop()
        shared.append(role)
    return shared


def _record(role: _Role, employer_field: str) -> Record:
    body = [line for line in role.body if key(line.text) not in meanings("labels")]
    url = next((line.text for line in body if URL.fullmatch(line.text) and "://" in line.text), "")
    body = [line for line in body if line.text != url]
    has_bullets = any(line.bullet for line in body)
    summary = list(takewhile(lambda line: not line.bullet, body)) if has_bullets else []
    return {
        employer_field: role.header.employer,
        "position": role.header.position,
        "location": role.header.location,
        "url": url,
        "startDate": role.period and role.period.start,
        "endDate": role.period and role.period.end,
        "summary": "\n".join([*role.header.notes, *(line.display for line in summary)]),
        "highlights": [line.display for line in body[len(summary) :]],
    }
