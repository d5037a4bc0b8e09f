"""How much one upload may hold."""

from django.utils.translation import gettext as _

from .errors import UnreadablePostings

MEGABYTE = 1024 * 1024
MAX_BYTES = 100 * MEGABYTE
MAX_ROWS = 50_000
MAX_COLUMNS = 5_000
# Each takes a byte or two in a file, and up to a hundred in memory.
MAX_CELLS = 20_000_000
MAX_JSON_VALUES = 8_000_000
MAX_CONTAINERS = 2_000_000
# With the empty ones, of which a spreadsheet may save all that it has.
MAX_GRID_ROWS = 1_100_000
MAX_UNPACKED_BYTES = 300 * MEGABYTE
MAX_MEMBERS = 2_000
MAX_PAGE_BYTES = 20 * MEGABYTE
MAX_PAGE_WEIGHT = 60_000_000
MAX_WORKBOOK_SECONDS = 60


def check_size(size: int, limit: int = MAX_BYTES) -> None:
    if size > limit:
        message = _("This file is larger than %(limit)d MB. Split it into smaller files.")
        raise UnreadablePostings(message % {"limit": limit // MEGABYTE})


def check_parts(count: int, limit: int) -> None:
    if count > limit:
        message = _("This file has too many cells, values or tags. Split it into smaller files.")
        raise UnreadablePostings(message)


def check_row_count(count: int, limit: int = MAX_ROWS) -> None:
    if count > limit:
        message = _("This file has more than %(limit)d rows. Split it into smaller files.")
        raise UnreadablePostings(message % {"limit": limit})
