"""Tell a workbook's postings from the covers, logs, contacts and totals kept beside them."""

from collections.abc import Mapping, Sequence

from skillmemory.language.folding import words

from .columns import WORDS_IN_A_POSTING, mean_words, named_layout, prose_columns
from .tables import Table
from .vocabulary import listed, meaning_of, phrases


def with_postings(sheets: Mapping[str, Table], chosen: Mapping[str, str]) -> list[Table]:
    """If no sheet stands out, the fullest is tried."""
    likely = {name: table for name, table in sheets.items() if _may_hold_postings(table, chosen)}
    if not likely:
        return sorted(sheets.values(), key=lambda t: sum(len(r.filled) for r in t.first_rows))[-1:]
    fullest = max(likely.values(), key=_length_of_texts)
    return [
        table
        for name, table in likely.items()
        if chosen.get("text") in table.headers or not _is_beside(name, table, fullest)
    ] or [fullest]


def _may_hold_postings(table: Table, chosen: Mapping[str, str]) -> bool:
    if chosen.get("text") in table.headers:
        return True
    named = named_layout(table.headers)
    has_prose = bool(prose_columns(table.headers, table.sample))
    if named.title:
        return bool(named.text or named.sections or named.company or named.url or has_prose)
    return has_prose and bool(named.company or named.url or named.text == tuple(table.headers))


def _is_beside(name: str, table: Table, fullest: Table) -> bool:
    if (length := _length_of_texts(table)) >= WORDS_IN_A_POSTING:
        return False
    named = named_layout(table.headers)
    is_described = _is_plain(named.text) or bool(named.sections)
    names_jobs = _is_plain(named.title) and bool(named.company or named.url)
    if not listed("side_sheets").isdisjoint(words(name)):
        return not (is_described and names_jobs)
    if not is_described and not named.url and _lists_people(table, names_jobs):
        return True
    is_terser = length * 2 < _length_of_texts(fullest)
    return is_terser and (not (is_described or names_jobs) or _only_repeats(table, fullest))


def _lists_people(table: Table, names_jobs: bool) -> bool:
    """A list of jobs may give a contact for each, but does not begin with a person."""
    if listed("contact_details").isdisjoint(words(" ".join(table.headers))):
        return False
    return not names_jobs or any(words(header) in phrases("people") for header in table.headers[:2])


def _is_plain(headers: Sequence[str]) -> bool:
    return any((meaning := meaning_of(header)) and not meaning.is_vague for header in headers)


def _length_of_texts(table: Table) -> float:
    named = named_layout(table.headers)
    headers = [*named.text, *dict(named.sections)] or prose_columns(table.headers, table.sample)
    return max((mean_words(header, table.sample) for header in headers), default=0)


def _only_repeats(table: Table, other: Table) -> bool:
    """As a log does, whose every row is about a job that the other sheet describes."""
    described = _names_in(other)
    return _names_in(table) <= described | {(title, ()) for title, _company in described}


def _names_in(table: Table) -> set[tuple[tuple[str, ...], ...]]:
    layout = named_layout(table.headers)
    rows = (layout.read(record, "") for record in table.sample)
    return {(words(row.title), words(row.company)) for row in rows}
