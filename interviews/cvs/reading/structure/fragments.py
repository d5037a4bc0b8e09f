"""Cut a header into its pieces, and its place off them."""

import re
from dataclasses import replace

from interviews.documents.lines import CELL_BREAK, Line, has_words

from ..dates import SEPARATORS, is_duration, without_period
from ..phrases import (
    could_be_town,
    is_known_place,
    is_place,
    is_prose,
    is_region,
    is_speciality,
    is_title,
    split_outside_brackets,
)
from ..vocabulary import ends_with, is_one_of, key, terms

JOINER = "\N{WORD JOINER}"
BREAK = re.compile(rf"\t|\||\s[-–—·•/@]+\s|(?<!{JOINER})[—·•]|: ")
_BEFORE_EMPLOYER = re.compile(r", | at ")
COMMA = re.compile(r"[,;] ")
BRACKETED_END = re.compile(r"(.+?) ?\(([^()]+)\)")


def segments(text: str) -> list[str]:
    """The pieces that a header's strong separators divide, without its dates."""
    pieces = (p.strip(SEPARATORS) for p in split_outside_brackets(BREAK, without_period(text)))
    found: list[str] = []
    for piece in (without_full_stop(p) for p in pieces if has_words(p) and not is_duration(p)):
        if found and (whole := _narrowed_title(found[-1], piece, text)):
            found[-1] = whole
        else:
            found.append(piece)
    return found


def _narrowed_title(title: str, following: str, text: str) -> str:
    """The dash of "Engineer - Infrastructure" divides nothing, nor the slash of "Cook / Server"."""
    name = _BEFORE_EMPLOYER.split(following)[0]
    marks = "-–/" if is_speciality(name) else "/" if ends_with("titles", name) else ""
    wholes = (f"{title} {mark} {following}" for mark in marks)
    return next(filter(text.__contains__, wholes), "") if is_title(title) else ""


def parted_by_style(line: Line) -> Line:
    """Where bold type tells a title from the employer that follows it, make that a break."""
    before, bold, after = line.text.partition(line.emphasis or "\n")
    name = after.lstrip(", ")
    if line.bullet or name == after or not name[:1].isupper() or _is_left_open(bold):
        return line
    parted = f"{before}{bold.removesuffix(',')}{CELL_BREAK}{name}"
    return line if any(map(is_prose, segments(parted))) else replace(line, text=parted)


def _is_left_open(text: str) -> bool:
    return text.endswith((":", "&")) or ends_with("connectives", text)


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
    if (bracketed := BRACKETED_END.fullmatch(employer)) and _is_town(bracketed[2]):
        return bracketed[1], bracketed[2]
    *name, last = comma_parts(employer) or [""]
    return (
        (", ".join(name), last)
        if name and could_be_town(last) and "&" not in last
        else (employer, "")
    )


def _is_town(text: str) -> bool:
    """Unlike the acronym or the kind of contract that brackets may also hold."""
    is_word = text.istitle() and not is_one_of("contracts", text)
    return is_place(text) or (is_word and could_be_town(text))
