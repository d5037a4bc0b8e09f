"""Tables, which CVs use both for rows of facts and for page layout."""

from dataclasses import replace
from itertools import takewhile

from interviews.documents.lines import CELL_BREAK, Line

from ..dates import is_only_dates
from ..phrases import could_be_town, heading_section, is_annotation, is_capitalised

Cell = list[Line]


def read_table(rows: list[list[Cell]]) -> list[Line]:
    if _holds_columns(rows):
        columns = range(max(map(len, rows)))
        return _in_turn(
            [[line for row in rows for cell in row[n : n + 1] for line in cell] for n in columns]
        )
    return [line for row in rows for line in _read_row([cell for cell in row if cell])]


def _holds_columns(rows: list[list[Cell]]) -> bool:
    """Two headings side by side each own the cells below them."""
    return bool(rows) and sum(bool(cell and heading_section(cell[0].text)) for cell in rows[0]) > 1


def _read_row(cells: list[Cell]) -> list[Line]:
    if len(cells) < 2 or any(heading_section(line.text) for cell in cells for line in cell):
        return _in_turn(cells)
    if len(cells) == 2 and (margins := [cell for cell in cells if _is_dated_margin(cell)]):
        return _with_margin(next(cell for cell in cells if cell is not margins[0]), margins[0])
    notes = [cell for cell in cells if all(is_annotation(line.text) for line in cell)]
    others = [cell for cell in cells if cell not in notes]
    if sum(len(cell) > 1 for cell in others) > 1:
        return [line for cell in cells for line in cell]
    first_row = [line for cell in cells for line in (cell if cell in notes else cell[:1])]
    text = CELL_BREAK.join(line.text for line in first_row)
    return [replace(first_row[0], text=text), *(line for cell in others for line in cell[1:])]


def _is_dated_margin(cell: Cell) -> bool:
    """Dates over a name, which may be an employer or a town that no list knows."""
    return len(cell) == 2 and is_only_dates(cell[0].text) and could_be_town(cell[1].text)


def _with_margin(entry: Cell, margin: Cell) -> list[Line]:
    """The margin's name goes after the entry's own names, so that those are preferred."""
    first, *rest = entry
    named = len(list(takewhile(lambda line: not line.bullet and is_capitalised(line.text), rest)))
    dated = replace(first, text=CELL_BREAK.join((first.text, margin[0].text)))
    return [dated, *rest[:named], margin[1], *rest[named:]]


def _in_turn(columns: list[Cell]) -> list[Line]:
    return [
        replace(line, starts_column=True) if index and not row else line
        for index, column in enumerate(columns)
        for row, line in enumerate(column)
    ]
