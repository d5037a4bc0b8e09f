"""The visible sheets of a workbook, as text. Meant for the sandbox: a sheet is loaded whole."""

import io
from collections.abc import Iterator

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from .errors import Problem, UnreadableDocument
from .limits import MAX_SHEET_CHARACTERS

NumberedRow = tuple[int, list[str]]

_WEIGHT_OF_A_CELL = 8
_LONGEST_NAME = 100


def read(data: bytes, room: int = MAX_SHEET_CHARACTERS) -> dict[str, list[NumberedRow]]:
    """One stored text can fill every cell, so the file's size says little about theirs."""
    sheets: dict[str, list[NumberedRow]] = {}
    for name, sheet in _visible_sheets(data):
        sheets[name] = []
        for number, cells in _filled_rows(sheet):
            room -= sum(map(len, cells)) + _WEIGHT_OF_A_CELL * len(cells)
            if room < 0:
                raise UnreadableDocument(Problem.TOO_LARGE)
            sheets[name].append((number, cells))
    return sheets


def read_small(data: bytes) -> dict[str, list[NumberedRow]]:
    """For a reader that somebody waits for."""
    return read(data, MAX_SHEET_CHARACTERS // 10)


def _visible_sheets(data: bytes) -> Iterator[tuple[str, CalamineSheet]]:
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for sheet in workbook.sheets_metadata:
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible:
                yield sheet.name[:_LONGEST_NAME], workbook.get_sheet_by_name(sheet.name)
    except PasswordError as error:
        raise UnreadableDocument(Problem.PASSWORD) from error
    except CalamineError as error:
        is_too_large = "limit exceeded" in str(error)
        raise UnreadableDocument(Problem.TOO_LARGE if is_too_large else Problem.CORRUPT) from error


def _filled_rows(sheet: CalamineSheet) -> Iterator[NumberedRow]:
    first_row, _ = sheet.start or (0, 0)
    for number, row in enumerate(sheet.to_python(), start=first_row + 1):
        if any(cells := [_as_text(cell) for cell in row]):
            yield number, cells


def _as_text(cell: object) -> str:
    """Spreadsheets store every number as a float."""
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)
