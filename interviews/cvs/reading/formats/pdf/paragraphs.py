"""Turn the rows of each column into logical lines."""

import re
from collections import Counter
from dataclasses import replace

from skillmemory.language.folding import words

from ...dates import is_only_dates
from ...lines import CELL_BREAK, Line, split_bullet
from ...phrases import heading_section, is_annotation, is_prose
from ...vocabulary import meanings, terms
from ..wrapping import SOFT_HYPHEN, continues, joined
from .columns import Block
from .geometry import Row, Span

_BROKEN_WORD = re.compile(rf"([\w-]*){SOFT_HYPHEN}(\w*)")
_PARAGRAPH_GAP = 1.35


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
    for above, row in zip(rows, rows[1:], strict=False):
        last, first = _last_content(above), row[0]
        spacing = (first.baseline - last.baseline) / first.size
        line = replace(_line(row), after_gap=spacing > pitch * _PARAGRAPH_GAP)
        hanging = lines[-1].bullet and 2 < first.left - opening.left < 3 * first.size
        full = last.right + _first_word_width(first) > right
        alike = abs(last.size - first.size) < 0.6 and not line.after_gap
        aligned = first.left > last.left - 3 * first.size or len(above) == 1
        if alike and _wraps_heading(lines[-1], line):
            lines[-1] = joined(lines[-1], line)
        elif alike and aligned and continues(lines[-1], line, full=full, hanging=hanging):
            lines[-1] = joined(lines[-1], line)
        else:
            lines.append(line)
            opening = first
    return lines


def _line(row: Row) -> Line:
    bullet, text = split_bullet(CELL_BREAK.join(_close_up(span.text) for span in row))
    return Line(text or row[0].text, bullet=bullet, bold=row[0].bold, size=round(row[0].size, 1))


def _wraps_heading(previous: Line, line: Line) -> bool:
    whole = heading_section(f"{previous.text} {line.text}")
    return (
        bool(whole) and previous.bold == line.bold and CELL_BREAK not in previous.text + line.text
    )


def _close_up(text: str) -> str:
    """ "W O R K H I S T O RY" has lost its word spaces, which a known heading gives back."""
    pieces = text.split()
    if len(pieces) < 4 or sum(len(piece) == 1 for piece in pieces) < 0.6 * len(pieces):
        return text
    letters = "".join(pieces)
    if not letters.replace("&", "").isalpha():
        return text
    for heading in meanings("headings"):
        if (heading.replace(" ", ""),) == words(letters):
            remaining = iter(letters)
            return "".join(" " if mark == " " else next(remaining, "") for mark in heading)
    return letters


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
    """Dates and places stacked beside a role belong to its header, not to the duties they face."""
    lifted: list[Row] = []
    header: Row | None = None
    for row in rows:
        notes = [span for span in row if header and _is_stacked_note(span, header)]
        content = [span for span in row if span not in notes]
        if header and notes and (not content or _is_duty(content[0]) or _awaits_end(header)):
            _add_notes(header, notes)
            lifted += [content] if content else []
        else:
            lifted.append(list(row))
            header = lifted[-1] if len(row) > 1 else None
    return lifted


def _is_stacked_note(span: Span, header: Row) -> bool:
    return is_annotation(span.text) and any(
        is_annotation(above.text)
        and span.left < above.right
        and above.left < span.right
        and span.baseline - above.baseline < 4.5 * span.size
        for above in header
    )


def _is_duty(span: Span) -> bool:
    return split_bullet(span.text)[0] or span.text[0].islower() or is_prose(span.text)


def _is_open_range(span: Span) -> bool:
    return span.text.endswith(("-", "–", "—", SOFT_HYPHEN)) and any(map(str.isdigit, span.text))


def _awaits_end(header: Row) -> bool:
    return any(map(_is_open_range, header))


def _add_notes(header: Row, notes: Row) -> None:
    for note in notes:
        opened = next(filter(_is_open_range, header), None)
        if opened and is_only_dates(note.text):
            text = f"{opened.text.replace(SOFT_HYPHEN, '-')} {note.text}"
            header[header.index(opened)] = replace(opened, text=text)
        else:
            header.append(note)


def _last_content(row: Row) -> Span:
    return next((span for span in reversed(row) if not is_annotation(span.text)), row[-1])


def _right_margin(rows: list[Row]) -> float:
    return max(_last_content(row).right for row in rows)


def _line_pitch(rows: list[Row]) -> float:
    """The usual distance between baselines, in font sizes."""
    steps = Counter(
        round((row[0].baseline - above[0].baseline) / row[0].size, 1)
        for above, row in zip(rows, rows[1:], strict=False)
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
