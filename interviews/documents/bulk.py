"""Refuse a table, a JSON file or a page that has more parts than memory should hold."""

from django.utils.translation import gettext as _

from .errors import Problem, UnreadableDocument


class TooMany(UnreadableDocument):
    def __init__(self, message: str) -> None:
        super().__init__(Problem.TOO_LARGE)
        self.message = message


def check_parts(count: int, limit: int) -> None:
    if count > limit:
        message = _("This file has too many cells, values or tags. Split it into smaller files.")
        raise TooMany(message)


def check_row_count(count: int, limit: int) -> None:
    if count > limit:
        message = _("This file has more than %(limit)d rows. Split it into smaller files.")
        raise TooMany(message % {"limit": limit})
