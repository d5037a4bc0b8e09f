"""Find the e-mail addresses in a pasted list, a spreadsheet's rows or a To: line."""

import re

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.utils.translation import gettext as _

from accounts.refusals import Refusal

MAX_LENGTH = 254
_SEPARATORS = re.compile(r'[\s,;<>"()]+')
_NAMED = 3


def addresses_in(text: str) -> list[str]:
    """Names beside them are ignored, but a line with no address may be a mistyped one."""
    found, mistakes = [], []
    for line in filter(None, map(str.strip, text.splitlines())):
        words = [word.removeprefix("mailto:") for word in _SEPARATORS.split(line) if "@" in word]
        mistakes += [word for word in words or [line] if not _is_address(word)]
        found += words
    if mistakes:
        named = ", ".join(f"“{mistake[:60]}”" for mistake in mistakes[:_NAMED])
        more = "…" if len(mistakes) > _NAMED else ""
        message = _("Nobody was invited, because this is not an e-mail address: %(mistakes)s")
        raise Refusal(message % {"mistakes": named + more})
    return list(dict.fromkeys(map(str.lower, found)))


def _is_address(word: str) -> bool:
    try:
        validate_email(word)
    except ValidationError:
        return False
    return len(word) <= MAX_LENGTH
