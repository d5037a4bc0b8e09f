"""Paid and voluntary roles."""

from dataclasses import dataclass, replace
from itertools import takewhile

from interviews.documents.lines import CELL_BREAK, Line

from ..addresses import as_link
from ..dates import Period, find_period, without_period
from ..phrases import is_organisation, is_title
from ..schema import Record
from ..vocabulary import split_label
from .boundaries import find_headers, is_anchor, prepare
from .dashes import with_whole_titles
from .fragments import JOINER
from .headers import Header, is_header_line, is_only_labels, read_header
from .looks import look_of
from .slots import in_usual_slots


@dataclass(frozen=True, slots=True)
class _Role:
    header: Header
    header_lines: list[Line]
    body: list[Line]

    @property
    def period(self) -> Period | None:
        return next((find_period(line.text) for line in self.header_lines if is_anchor(line)), None)

    @property
    def employer_is_first(self) -> bool:
        text = " ".join(line.text for line in self.header_lines)
        return 0 <= text.find(self.header.employer or "\n") < text.find(self.header.position)

    @property
    def employer_heads_it(self) -> bool:
        """Whether the employer has the first line to itself, as it does above several titles."""
        first, header = self.header_lines[0].text, self.header
        return (
            bool(header.employer)
            and header.employer in first
            and (header.position or "\n") not in first
        )


def read_work(lines: list[Line], unplaced: list[str]) -> list[Record]:
    return [_record(role, "name") for role in _roles(lines, unplaced)]


def read_volunteering(lines: list[Line], unplaced: list[str]) -> list[Record]:
    return [_record(role, "organization") for role in _roles(lines, unplaced)]


def _roles(lines: list[Line], unplaced: list[str]) -> list[_Role]:
    lines = prepare(lines)
    marked = with_whole_titles(lines)
    spans = find_headers(marked)
    starts = [*(span.start for span in spans), len(lines)]
    unplaced += [line.display for line in lines[: starts[0]]]
    roles = [
        _role(marked[span.start : span.stop], lines[span.stop : end])
        for span, end in zip(spans, starts[1:], strict=True)
    ]
    headers = in_usual_slots([role.header_lines for role in roles], [role.header for role in roles])
    roles = [replace(role, header=header) for role, header in zip(roles, headers, strict=True)]
    return _share_employers(list(map(_unjoined, _in_usual_order(roles))), unplaced)


def _unjoined(role: _Role) -> _Role:
    header = role.header
    texts = (header.position, header.employer, header.location, *header.notes)
    position, employer, location, *notes = (text.replace(JOINER, "") for text in texts)
    lines = [replace(line, text=line.text.replace(JOINER, "")) for line in role.header_lines]
    return _Role(Header(position, employer, location, tuple(notes)), lines, role.body)


def _role(header_lines: list[Line], body: list[Line]) -> _Role:
    if not read_header(header_lines).employer:
        # A form may ask for the employer after the duties.
        named = [line for line in body if split_label(line.text)[0] == "employer"][:1]
        header_lines, body = header_lines + named, [line for line in body if line not in named]
    if not read_header(header_lines).position:
        # A few words about the employer may come between its name and the title.
        titles = [line for line in body[:3] if is_header_line(line) and is_title(line.text)][:1]
        header_lines, body = header_lines + titles, [line for line in body if line not in titles]
    return _Role(read_header(header_lines), header_lines, body)


def _in_usual_order(roles: list[_Role]) -> list[_Role]:
    """Where no word tells the title from the employer, the CV's other roles do."""
    clear = [role for role in roles if role.header.is_complete and _is_clear(role.header)]
    if sum(role.employer_is_first for role in clear) * 2 <= len(clear):
        return roles
    return [
        role
        if _is_clear(role.header) or not role.header.is_complete or role.employer_is_first
        else _swapped(role)
        for role in roles
    ]


def _is_clear(header: Header) -> bool:
    return is_title(header.position) or is_organisation(header.employer)


def _swapped(role: _Role) -> _Role:
    header = role.header
    return replace(role, header=replace(header, position=header.employer, employer=header.position))


def _share_employers(roles: list[_Role], unplaced: list[str]) -> list[_Role]:
    """Several positions may be listed under one employer, which is then named only once."""
    shared: list[_Role] = []
    group: _Role | None = None
    for role in roles:
        if group and (header := _within(group, role)):
            role = replace(role, header=header)
            if not shared[-1].header.position:
                unplaced += [*group.header.notes, *(line.display for line in shared.pop().body)]
        else:
            group = role if role.employer_heads_it else None
        shared.append(role)
    return shared


def _within(group: _Role, role: _Role) -> Header | None:
    """The role's header with the group's employer, if it names none of its own."""
    header = role.header
    if _lacks_employer_line(group, role):
        header = Header(without_period(role.header_lines[0].text))
    if header.employer or not header.position:
        return None
    location = header.location or group.header.location
    return replace(header, employer=group.header.employer, location=location)


def _lacks_employer_line(group: _Role, role: _Role) -> bool:
    """A line set like the group's title, and unlike its employer, is a title from end to end."""
    if len(role.header_lines) != 1 or len(group.header_lines) != 2:
        return False
    (line,), (employer, title) = role.header_lines, group.header_lines
    text = without_period(line.text)
    return (
        look_of(line) == look_of(title) != look_of(employer)
        and bool(find_period(title.text))
        and CELL_BREAK not in text
        and not (line.emphasis or is_organisation(role.header.employer))
    )


def _record(role: _Role, employer_field: str) -> Record:
    body = [line for line in role.body if not is_only_labels(line.text)]
    texts = [*role.header.notes, *(line.text for line in body)]
    url = next((text for text in texts if as_link(text) == text), "")
    notes = [note for note in role.header.notes if note != url]
    body = [line for line in body if line.text != url]
    has_bullets = any(line.bullet for line in body)
    summary = list(takewhile(lambda line: not line.bullet, body)) if has_bullets else []
    period = role.period
    return {
        employer_field: role.header.employer,
        "position": role.header.position,
        "location": role.header.location,
        "url": url,
        "startDate": period and period.start,
        "endDate": period and period.end,
        "summary": "\n".join([*notes, *(line.display for line in summary)]),
        "highlights": [line.display for line in body[len(summary) :]],
    }
