from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import CommandError

from accounts.refusals import Refusal


@contextmanager
def as_command_errors() -> Iterator[None]:
    """A refusal, or a file that cannot be read, ends a command with one line."""
    try:
        yield
    except OSError as error:
        name = error.filename or "the file"
        raise CommandError(f"Cannot read {name}: {error.strerror}.") from None
    except Refusal as refusal:
        raise CommandError(refusal) from None
