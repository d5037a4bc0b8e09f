"""JSON and JSON Lines."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, islice

from django.utils.translation import gettext as _

from interviews.documents.errors import Problem
from interviews.documents.grids import MAX_COLUMNS
from interviews.documents.json_syntax import check_bulk, parse_values
from skillmemory.language.decoding import decode, open_text

from ..columns import SAMPLE_ROWS, Layout, choose_layout, named_layout, with_choice
from ..errors import UnreadablePostings, refusal_for
from ..limits import check_row_count
from ..rows import PostingRow, Upload
from .json_shapes import as_record, postings_in

_OPENING = re.compile(r"""\s*(?:```\w*\s*)?(?:\{\s*["}]|\[\s*(?:[{\]]|\[\s*"|"[^\n]*"\s*[,\]]))""")
_SUFFIXES = (".json", ".jsonl", ".ndjson")
_LINES_TO_TRY = 20
_named_layout = lru_cache(maxsize=32)(named_layout)


@dataclass(frozen=True, slots=True)
class _Entry:
    source: str
    record: dict[str, str]
    problem: str = ""


def detect(opening: str, suffix: str) -> bool:
    if _OPENING.match(opening):
        return True
    return suffix in _SUFFIXES and any(
        line.lstrip().startswith(("{", "[")) for line in opening.splitlines()[:_LINES_TO_TRY]
    )


def read(upload: Upload) -> Iterator[PostingRow]:
    check_bulk(decode(upload.data))
    entries = _from_lines(upload) if _is_json_lines(upload) else _from_document(upload)
    opening = list(islice(entries, SAMPLE_ROWS))
    sample = [entry.record for entry in opening if entry.record]
    headers = list(dict.fromkeys(chain.from_iterable(sample)))[:MAX_COLUMNS]
    usual = choose_layout(headers, sample, upload.columns) if sample else Layout()
    for entry in chain(opening, entries):
        if entry.problem:
            yield PostingRow(source=entry.source, problem=entry.problem)
        else:
            yield _layout_of(entry, usual, upload).read(entry.record, entry.source)


def _layout_of(entry: _Entry, usual: Layout, upload: Upload) -> Layout:
    """Unlike the rows of a table, each record has its own keys."""
    own = with_choice(_named_layout(tuple(entry.record)), upload.columns, entry.record)
    guessed = [header for header in usual.text if header in entry.record]
    return with_choice(own, {"text": guessed[0]}, guessed) if guessed and not own.text else own


def _is_json_lines(upload: Upload) -> bool:
    """Whether whole objects stand on lines of their own, outside any list."""
    lines = [line.strip() for line in islice(open_text(upload.data), _LINES_TO_TRY)]
    openings = [line for line in lines if line.startswith(("{", "["))]
    if not openings or openings[0].startswith("[") or openings[0].endswith(("{", "[", '",')):
        return False
    return sum(map(bool, lines)) > 1 and any(map(_is_json, openings))


def _is_json(line: str) -> bool:
    try:
        return bool(parse_values(line))
    except (ValueError, RecursionError):
        return False


def _from_lines(upload: Upload) -> Iterator[_Entry]:
    check_row_count(sum(1 for line in open_text(upload.data) if line.strip()))
    for number, line in enumerate(open_text(upload.data), start=1):
        if line.isspace():
            continue
        source = _("%(file)s, line %(number)d") % {"file": upload.name, "number": number}
        try:
            yield from [_entry(item, source) for item in _items(parse_values(line))]
        except (ValueError, RecursionError):
            yield _Entry(source, {}, _("This line is not valid JSON."))


def _from_document(upload: Upload) -> Iterator[_Entry]:
    try:
        items = _items(parse_values(decode(upload.data)))
    except json.JSONDecodeError as error:
        message = _("This file is not valid JSON: see line %(line)d, column %(column)d.")
        raise UnreadablePostings(message % {"line": error.lineno, "column": error.colno}) from error
    except (ValueError, RecursionError) as error:
        raise refusal_for(Problem.CORRUPT) from error
    for number, item in enumerate(items, start=1):
        source = _("%(file)s, item %(number)d") % {"file": upload.name, "number": number}
        yield _entry(item, source if len(items) > 1 else upload.name)


def _items(values: Iterable[object]) -> list[object]:
    items: list[object] = []
    for value in values:
        items += postings_in(value)
        check_row_count(len(items))
    return items


def _entry(item: object, source: str) -> _Entry:
    record = as_record(item)
    if record is None:
        return _Entry(source, {}, _("This item is not a posting."))
    return _Entry(source, record)
