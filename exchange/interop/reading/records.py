"""What every reader gives: values as they were written, under common names."""

from dataclasses import dataclass, field

from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.refusals import Refusal
from exchange.interop import sqlite_file

MAX_BYTES = 10 * 1024 * 1024
MAX_ROWS = sqlite_file.MAX_ROWS


class Format(models.TextChoices):
    PREDECESSOR = "predecessor", _("Database of the single-user version")
    TABLE = "table", _("Table of skills and answers")
    MEM0 = "mem0", _("Memories from Mem0")
    ARCHIVE = "archive", _("Skill Memory export")


@dataclass(frozen=True)
class Record:
    place: str
    skill: str = ""
    text: str = ""
    stance: str = ""
    level: str = ""
    created_at: str = ""
    updated_at: str = ""
    usage_count: str = ""
    problem: str = ""


@dataclass(frozen=True)
class Contents:
    """`notes` tell the person what in the file was passed over."""

    format: Format
    records: list[Record]
    notes: list[str] = field(default_factory=list)


def row_place(number: int) -> str:
    return gettext("Row %(number)d") % {"number": number}


def check_row_count(count: int) -> None:
    if count > MAX_ROWS:
        message = gettext("This file has more than %(limit)d rows. Split it into smaller files.")
        raise Refusal(message % {"limit": MAX_ROWS})
