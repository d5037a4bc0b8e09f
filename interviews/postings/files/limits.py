"""How much one upload may hold."""

from django.utils.translation import gettext as _

from interviews.documents import bulk
from interviews.documents.grids import MAX_COLUMNS as MAX_COLUMNS
from interviews.documents.json_syntax import MAX_CONTAINERS as MAX_CONTAINERS
from interviews.documents.limits import MAX_ARCHIVE_BYTES

from .errors import UnreadablePostings

MEGABYTE = 1024 * 1024
MAX_BYTES = 100 * MEGABYTE
MAX_ROWS = 50_000
# Each takes a byte or two in a file, and up to a hundred in memory.
MAX_CELLS = 20_000_000
MAX_UNPACKED_BYTES = MAX_ARCHIVE_BYTES
MAX_MEMBERS = 2_000
MAX_PAGE_BYTES = 20 * MEGABYTE
MAX_PAGE_WEIGHT = 60_000_000
MAX_WORKBOOK_SECONDS = 60


def check_size(size: int, limit: int = MAX_BYTES) -> None:
    if size > limit:
        message = _("This file is larger than %(limit)d MB. Split it into smaller files.")
        raise UnreadablePostings(message % {"limit": limit // MEGABYTE})


def check_row_count(count: int, limit: int = MAX_ROWS) -> None:
    bulk.check_row_count(count, limit)
