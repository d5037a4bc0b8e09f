"""Cut a header into its pieces, and its place off them."""

import re

from interviews.documents.lines import has_words

from ..dates import SEPARATORS, is_duration, without_period
from ..phrases import (
    could_be_town,
    is_known_place,
    is_place,
    is_region,
    is_title,
    split_outside_brackets,
)
from ..vocabulary import is_one_of, key, terms

BREAK = re.compile(r"\t|\||\s[-–—·•/@]+\s|[—·•]|: ")
COMMA = re.compile(r"[,;] ")
BRACKETED_END = re.compile(r"(.+?) ?\(([^()]+)\)")


def segments(text: str) -> list[str]:
    """The pieces that a header's strong separators divide, without its dates."""
    pieces = (p.strip(SEPARATORS) for p in split_outside_brackets(BREAK, without_period(text)))
    return [without_full_stop(p) for p in pieces if has_words(p) and not is_duration(p)]


def without_full_stop(text: str) -> str:
    last_word = text.rpartition(" ")[2].removesuffix(".")
    keeps_stop = "." in last_word or is_one_of("legal_forms", last_word)
    return text if keeps_stop else text.removesuffix(".")


def comma_parts(text: str) -> list[str]:
    parts: list[str] = []
    for part in split_outside_brackets(COMMA, text):
        if parts and key(part).replace(" ", "") in terms("legal_forms"):
            parts[-1] += f", {part}"
        else:
            parts.append(part)
    return parts


def split_place(text: str) -> tuple[str, str]:
    """The text without the place that ends it, or stands within it, and that place."""
    bracketed = BRACKETED_END.fullmatch(text)
    if bracketed and is_place(bracketed[2]):
        return bracketed[1], bracketed[2]
    parts = split_outside_brackets(COMMA, text)
    known = [index for index, part in enumerate(parts) if index and is_known_place(part)]
    if not known:
        return text, ""
    start, end = known[0], known[-1] + 1
    others = parts[: start - 1] + parts[end:]
    is_spare = len(others) > 1 or (others and not is_title(others[0]))
    if is_region(parts[start]) and could_be_town(parts[start - 1]) and is_spare:
        start -= 1
    return ", ".join(parts[:start] + parts[end:]), ", ".join(parts[start:end])


def split_town(employer: str) -> tuple[str, str]:
    *name, last = comma_parts(employer) or [""]
    return (
        (", ".join(name), last)
        if name and could_be_town(last) and "&" not in last
        else (employer, "")
    )
