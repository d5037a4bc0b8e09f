"""Turn the rows of each column into logical lines."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise

from interviews.documents.lines import CELL_BREAK, SOFT_HYPHEN, Line, split_bullet
from interviews.documents.pdf.geometry import Row, Span
from skillmemory.language.folding import words

from ...dates import find_period, is_only_dates, is_unfinished_range
from ...phrases import heading_section, is_annotation, is_capitalised, is_prose
from ...vocabulary import ends_with, is_one_of, terms
from ..wrapping import continues, joined
from .columns import Block

_BROKEN_WORD = re.compile(rf"([\w-]*){SOFT_HYPHEN}(\w*)")
_PARAGRAPH_GAP = 1.35
_TALLEST_STACK = 5


def read_columns(blocks: list[Block]) -> list[Line]:
    lines = [line for block in blocks for line in _read_block(block)]
    known = {word for line in lines for word in words(_BROKEN_WORD.sub("", line.text))}
    return [replace(line, text=_mend_words(line.text, known)) for line in lines]


def _read_block(block: Block) -> list[Line]:
    rows = _lift_margin_notes(_separate_side_headings(block.rows))
    right = _right_margin(rows)
    pitch = _line_pitch(rows)
    lines = [replace(_line(rows[0]), starts_column=block.starts_column)]
    opening = rows[0][0]
    for above, row in pairwise(rows):
        last, first = _last_content(above), row[0]
        spacing = (first.baseline - last.baseline) / first.size
        line = replace(_line(row), after_gap=spacing > pitch * _PARAGRAPH_GAP)
        hanging = lines[-1].bullet and 2 < first.left - opening.left < 3 * first.size
        full = last.right + _first_word_width(first) > right
        alike = abs(last.size - first.size) < 0.6 and not line.after_gap
        aligned = first.left > last.left - 3 * first.size or len(above) == 1
        wraps = aligned and continues(lines[-1], line, full=full, hanging=hanging)
        if alike and (wraps or _wraps_heading(lines[-1], line)):
            lines[-1] = joined(lines[-1], line)
        else:
            lines.append(line)
            opening = first
    return lines


def _line(row: Row) -> Line:
    bullet, text = split_bullet(CELL_BREAK.join(span.text for span in row))
    return Line(
        text or row[0].text,
        bullet=bullet,
        bold=row[0].bold,
        size=round(row[0].size, 1),
        emphasis=next((span.emphasis for span in row if span.emphasis), ""),
    )


def _wraps_heading(previous: Line, line: Line) -> bool:
    whole = heading_section(f"{previous.text} {line.text}")
    return (
        bool(whole) and previous.bold == line.bold and CELL_BREAK not in previous.text + line.text
    )


def _separate_side_headings(rows: list[Row]) -> list[Row]:
    """A heading in the left margin shares its row with the first line of its section."""
    separated: list[Row] = []
    for row in rows:
        if len(row) > 1 and heading_section(row[0].text) and not row[0].text.endswith(":"):
            separated += [row[:1], row[1:]]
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
    has_room = name.right + _first_word_width(note) + note.size < header[1].left
    return not (has_room or is_annotation(name.text) or is_annotation(note.text))


def _last_content(row: Row) -> Span:
    return next((span for span in reversed(row) if not is_annotation(span.text)), row[-1])


def _right_margin(rows: list[Row]) -> float:
    return max(_last_content(row).right for row in rows)


def _line_pitch(rows: list[Row]) -> float:
    """The usual distance between baselines, in font sizes."""
    steps = Counter(
        round((row[0].baseline - above[0].baseline) / row[0].size, 1)
        for above, row in pairwise(rows)
    )
    return max(1.2, steps.most_common(1)[0][0]) if steps else 1.2


def _first_word_width(span: Span) -> float:
    word = span.text.partition(" ")[0]
    return (span.right - span.left) * (len(word) + 2) / len(span.text)


def _mend_words(text: str, known: set[str]) -> str:
    """Drop the hyphen of "submis-sions", but keep that of "full-stack"."""

    def mend(match: re.Match[str]) -> str:
        head, tail = match[1], match[2]
        if "".join(words(head + tail)) in known and tail:
            return head + tail
        is_compound = (
            not (head.isalpha() and len(head) > 1 and tail.islower())
            or head.lower() in terms("compound_heads")
            or (len(head) > 3 and len(tail) > 3 and not known.isdisjoint(words(f"{head} {tail}")))
        )
        return f"{head}-{tail}" if is_compound else head + tail

    return _BROKEN_WORD.sub(mend, text)
