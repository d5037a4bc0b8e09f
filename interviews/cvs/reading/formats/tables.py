"""Tables, which CVs use both for rows of facts and for page layout."""

from dataclasses import replace

from interviews.documents.lines import CELL_BREAK, Line

from ..phrases import heading_section, is_annotation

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
    notes = [cell for cell in cells if all(is_annotation(line.text) for line in cell)]
    others = [cell for cell in cells if cell not in notes]
    if sum(len(cell) > 1 for cell in others) > 1:
        return [line for cell in cells for line in cell]
    first_row = [line for cell in cells for line in (cell if cell in notes else cell[:1])]
    text = CELL_BREAK.join(line.text for line in first_row)
    return [replace(first_row[0], text=text), *(line for cell in others for line in cell[1:])]


def _in_turn(columns: list[Cell]) -> list[Line]:
    return [
        replace(line, starts_column=True) if index and not row else line
        for index, column in enumerate(columns)
        for row, line in enumerate(column)
    ]
