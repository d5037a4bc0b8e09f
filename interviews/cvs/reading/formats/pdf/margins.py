"""Regroup the rows of a column, so that what stands in a margin is with its own header."""

from dataclasses import replace

from interviews.documents.lines import SOFT_HYPHEN, split_bullet
from interviews.documents.pdf.geometry import Row, Span

from ...dates import find_period, find_range, is_only_dates, is_unfinished_range
from ...phrases import (
    heading_section,
    is_annotation,
    is_capitalised,
    is_organisation,
    is_prose,
    is_title,
)
from ...vocabulary import ends_with, is_one_of

_TALLEST_STACK = 5
_DISPLAY_SIZE = 1.6


def regrouped(rows: list[Row]) -> list[Row]:
    rows = _separate_side_headings(_separate_display_type(rows))
    return _separate_duties(_lift_margin_notes(_join_wrapped_cells(rows)))


def _separate_display_type(rows: list[Row]) -> list[Row]:
    """A large name is no cell of the small print to its left."""
    separated: list[Row] = []
    for row in rows:
        large = [span for span in row if span.size > _DISPLAY_SIZE * row[0].size]
        if large and not any(find_period(span.text) for span in row):
            separated += [[span for span in row if span not in large], large]
        else:
            separated.append(row)
    return separated


def _separate_side_headings(rows: list[Row]) -> list[Row]:
    """A heading in the left margin shares its row with the first line of its section."""
    separated: list[Row] = []
    rows = [list(row) for row in rows]
    for index, row in enumerate(rows):
        if len(row) > 1 and heading_section(row[0].text) and not row[0].text.endswith(":"):
            separated += [
                row[:1],
                _take_displaced_dates(row, rows[index + 1 : index + 3]) + row[1:],
            ]
        elif row:
            separated.append(row)
    return separated


def _take_displaced_dates(row: Row, below: list[Row]) -> Row:
    """The first role's dates, where the heading took their place in the margin."""
    if any(find_period(span.text) for span in row):
        return []
    for other in filter(None, below):
        dates, *rest = other
        in_margin = dates.right < row[1].left and is_only_dates(dates.text)
        if in_margin and all(map(_is_duty, rest)):
            return [replace(other.pop(0), baseline=row[1].baseline)]
    return []


def _join_wrapped_cells(rows: list[Row]) -> list[Row]:
    """In a dated row of a table, the end of a name may wrap under its own cell."""
    joined: list[Row] = []
    for row in rows:
        header = joined[-1] if joined else []
        rest: Row = []
        for span in row:
            index = next((n for n in range(len(header) - 1) if _wraps_cell(header, n, span)), None)
            if index is None:
                rest.append(span)
            else:
                header[index] = replace(header[index], text=f"{header[index].text} {span.text}")
        joined += [rest] if rest else []
    return joined


def _wraps_cell(header: Row, index: int, span: Span) -> bool:
    cell, neighbour = header[index : index + 2]
    is_under = abs(span.left - cell.left) < 1 and span.baseline - cell.baseline < 1.6 * span.size
    if not is_under or (span.bold, span.size) != (cell.bold, cell.size):
        return False
    had_room = cell.right + first_word_width(span) + span.size < neighbour.left
    stands_alone = _is_duty(span) or is_annotation(span.text) or is_annotation(cell.text)
    is_dated = any(find_range(other.text) for other in header)
    if had_room or stands_alone or not is_dated or len(span.text.split()) > 2:
        return False
    return len(header) > 2 or (
        span.bold and not (is_title(span.text) or is_organisation(span.text))
    )


def _separate_duties(rows: list[Row]) -> list[Row]:
    """A list of duties may start level with the dates of its role."""
    separated: list[Row] = []
    for row in rows:
        if split_bullet(row[-1].text)[0] and any(find_range(span.text) for span in row[:-1]):
            separated += [row[:-1], row[-1:]]
        else:
            separated.append(row)
    return separated


def _lift_margin_notes(rows: list[Row]) -> list[Row]:
    """What is stacked in the margin of a role belongs to its header, not to the duties it faces."""
    lifted: list[Row] = []
    header: Row = []
    for row in rows:
        notes = [span for span in row if header and _is_stacked_note(span, header)]
        content = [span for span in row if span not in notes]
        if notes and _go_with_header(notes, content, header):
            _add_notes(header, notes)
            lifted += [content] if content else []
        else:
            lifted.append(list(row))
            header = lifted[-1] if len(row) > 1 else []
    return lifted


def _go_with_header(notes: Row, content: Row, header: Row) -> bool:
    is_dated = any(find_period(span.text) for span in header)
    if not content:
        return all(is_annotation(note.text) for note in notes) or _awaits_end(header)
    gives_dates = not is_dated and any(find_period(note.text) for note in notes)
    faces_duty = _is_duty(content[0]) or (gives_dates and notes[0].left < content[0].left)
    return faces_duty or _awaits_end(header)


def _is_stacked_note(span: Span, header: Row) -> bool:
    above = next(
        (cell for cell in header if span.left < cell.right and cell.left < span.right), None
    )
    if above is None or span.baseline - above.baseline > _TALLEST_STACK * span.size:
        return False
    if is_annotation(above.text) or is_unfinished_range(above.text):
        return is_annotation(span.text)
    if above is header[-1] and is_only_dates(span.text) and is_capitalised(above.text):
        return not any(find_period(cell.text) for cell in header)
    in_left_margin = above is header[0] and span.right < header[1].left
    is_name = is_capitalised(span.text) and not (
        is_one_of("labels", span.text) or heading_section(span.text)
    )
    is_dated = any(find_period(cell.text) for cell in header) and not _awaits_end(header)
    return in_left_margin and not is_dated and (is_name or bool(find_period(span.text)))


def _is_duty(span: Span) -> bool:
    return split_bullet(span.text)[0] or span.text[0].islower() or is_prose(span.text)


def _is_unfinished(span: Span) -> bool:
    return is_unfinished_range(span.text.replace(SOFT_HYPHEN, "-")) or (
        ends_with("connectives", span.text) and span.text[-1].islower()
    )


def _awaits_end(header: Row) -> bool:
    return any(map(_is_unfinished, header))


def _add_notes(header: Row, notes: Row) -> None:
    for note in notes:
        opened = next(filter(_is_unfinished, header), None)
        opened = opened or (header[0] if _wraps_margin(header, note) else None)
        if opened and note.left < opened.right and opened.left < note.right:
            text = f"{opened.text.replace(SOFT_HYPHEN, '-')} {note.text}"
            header[header.index(opened)] = replace(opened, text=text)
        else:
            header.append(note)


def _wraps_margin(header: Row, note: Span) -> bool:
    """Whether the note is the rest of a name that was too long for the left margin."""
    name = header[0]
    has_room = name.right + first_word_width(note) + note.size < header[1].left
    return not (has_room or is_annotation(name.text) or is_annotation(note.text))


def first_word_width(span: Span) -> float:
    word = span.text.partition(" ")[0]
    return (span.right - span.left) * (len(word) + 2) / len(span.text)
