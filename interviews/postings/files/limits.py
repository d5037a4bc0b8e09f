"""How much one upload may hold."""

from django.utils.translation import gettext as _

from .errors import UnreadablePostings

MEGABYTE = 1024 * 1024
MAX_BYTES = 100 * MEGABYTE
MAX_ROWS = 50_000
MAX_UNPACKED_BYTES = 300 * MEGABYTE
MAX_MEMBERS = 2_000
MAX_PAGE_BYTES = 20 * MEGABYTE
MAX_WORKBOOK_SECONDS = 60


def check_size(size: int, limit: int = MAX_BYTES) -> None:
    if size > limit:
        message = _("This file is larger than %(limit)d MB. Split it into smaller files.")
        raise UnreadablePostings(message % {"limit": limit // MEGABYTE})


def check_row_count(count: int) -> None:
    if count > MAX_ROWS:
        message = _("This file has more than %(limit)d rows. Split it into smaller files.")
        raise UnreadablePostings(message % {"limit": MAX_ROWS})
