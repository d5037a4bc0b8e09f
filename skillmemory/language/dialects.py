"""The ways in which a CSV or TSV is written. Each reader knows its headers, and chooses by them."""

import csv
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

SEPARATORS = ",;\t|"

# The default, 128 KB, is shorter than some scraped pages. It can only be set for the process.
csv.field_size_limit(100 * 1024 * 1024)


@dataclass(frozen=True, slots=True)
class Dialect:
    separator: str
    escapes_quotes: bool = False

    def rows(self, lines: Iterable[str], strict: bool = True) -> Iterator[list[str]]:
        """If `strict`, a quote out of place raises `csv.Error`."""
        if self.escapes_quotes:
            lines = (line.replace('\\"', '""') for line in lines)
        return csv.reader(lines, delimiter=self.separator, skipinitialspace=True, strict=strict)

    def split(self, lines: Iterable[str], strict: bool = True) -> list[str] | None:
        """The cells of the next row, or None at the end."""
        return next(self.rows(lines, strict), None)


def dialects_for(text: str, separators: str = SEPARATORS) -> list[Dialect]:
    """Those that the text may be in, the plainest first."""
    escapes = (False, True) if '\\"' in text else (False,)
    return [Dialect(separator, escape) for escape in escapes for separator in separators]
