"""Everything the launcher says goes to standard error, which leaves standard output to results."""

import sys
from contextlib import suppress


class Refusal(Exception):
    """A problem that the person can put right, worded as one line for them."""


def say(message: str) -> None:
    # A log on a full disk must not stop the site.
    with suppress(OSError):
        print(message, file=sys.stderr, flush=True)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def first_line(error: BaseException) -> str:
    lines = str(error).strip().splitlines() or [type(error).__name__]
    return " ".join(lines[0].split()).rstrip(".")
