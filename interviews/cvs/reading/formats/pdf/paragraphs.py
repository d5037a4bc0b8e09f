"""Turn the rows of each column into logical lines."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise

from interviews.documents.lines import CELL_BREAK, SOFT_HYPHEN, Line, split_bullet
from interviews.documents.pdf.geometry import Row, Span
from skillmemory.language.folding import words

from ...phrases import ends_sentence, heading_section, is_annotation
from ...vocabulary import terms
from ..wrapping import continues, joined
from .columns import Block
from .margins import first_word_width, regrouped

_BROKEN_WORD = re.compile(rf"([\w-]*){SOFT_HYPHEN}(\w*)")
_PARAGRAPH_GAP = 1.35
_NARROWEST_COLUMN = 0.65


def read_columns(blocks: list[Block]) -> list[Line]:
    lines = [line for block in blocks for line in _read_block(block)]
    known = {word for line in lines for word in words(_BROKEN_WORD.sub("", line.text))}
    return [replace(line, text=_mend_words(line.text, known)) for line in lines]


def _read_block(block: Block) -> list[Line]:
    rows = regrouped(block.rows)
    right = _right_margin(rows)
    pitch = _line_pitch(rows)
    lines = [replace(_line(rows[0]), starts_column=block.starts_column)]
    opening = rows[0][0]
    for above, row in pairwise(rows):
        last, first = _last_content(above), row[0]
        spacing = (first.baseline - last.baseline) / first.size
        line = replace(_line(row), after_gap=spacing > pitch * _PARAGRAPH_GAP)
        hanging = lines[-1].bullet and 2 < first.left - opening.left < 3 * first.size
        full = last.right + first_word_width(first) > right or (
            hanging and _fills_narrower_column(last, right)
        )
        alike = abs(last.size - first.size) < 0.6 and not line.after_gap
        aligned = first.left > last.left - 3 * first.size or len(above) == 1
        wraps = aligned and continues(lines[-1], line, full=full, hanging=hanging)
        if alike and (wraps or _wraps_heading(lines[-1], line)):
            lines[-1] = joined(lines[-1], line)
        else:
            lines.append(line)
            opening = first
    return lines


def _fills_narrower_column(span: Span, right: float) -> bool:
    """Duties may wrap short of the page's margin, to leave room for the dates."""
    is_long = span.right - span.left > _NARROWEST_COLUMN * (right - span.left)
    return is_long and not ends_sentence(span.text)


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
