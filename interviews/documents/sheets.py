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

NumberedRow = tuple[int, list[str]]


def read(data: bytes) -> dict[str, list[NumberedRow]]:
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        return {
            sheet.name: list(_filled_rows(workbook.get_sheet_by_name(sheet.name)))
            for sheet in workbook.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
        }
    except PasswordError as error:
        raise UnreadableDocument(Problem.PASSWORD) from error
    except CalamineError as error:
        raise UnreadableDocument(Problem.CORRUPT) from error


def _filled_rows(sheet: CalamineSheet) -> Iterator[NumberedRow]:
    first_row, _ = sheet.start or (0, 0)
    for number, row in enumerate(sheet.to_python(), start=first_row + 1):
        if any(cells := [_as_text(cell) for cell in row]):
            yield number, cells


def _as_text(cell: object) -> str:
    """Spreadsheets store every number as a float."""
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)
