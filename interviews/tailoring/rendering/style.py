"""The preferences that change how a CV is set out, and none of what it says."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from django.utils.dateformat import format as format_date

from interviews.cvs.reading.schema import DATE_FIELDS as DATE_FIELDS
from skillmemory.procedures.choices import Dates

_PATTERNS = {Dates.LONG.value: "F Y", Dates.NUMERIC.value: "m/Y"}


@dataclass(frozen=True)
class Style:
    first_sections: tuple[str, ...] = ()
    dates: str = Dates.SHORT.value

    def place_of(self, section: str) -> int:
        """A key for a stable sort, which leaves the other sections in their usual order."""
        first = self.first_sections
        return first.index(section) if section in first else len(first)

    def date_written(self, value: str, field: str) -> str:
        """In the active language. The outline prints a date that is not ISO as it stands."""
        if field in DATE_FIELDS and self.dates in _PATTERNS:
            with suppress(ValueError):
                return format_date(date.fromisoformat(f"{value[:7]}-01"), _PATTERNS[self.dates])
        return value


USUAL = Style()
