"""Put back the line breaks that copying and pasting lost."""

import re
from dataclasses import replace

from interviews.documents.lines import BULLETS, Line, clean, has_words, split_bullet
from skillmemory.language.folding import tokens

from ..dates import find_period, find_range
from ..phrases import EMAIL, URL, heading_section, is_prose, is_title, sentences
from ..vocabulary import meanings, terms

_UPPER, _LOWER = "A-ZÁÉÍÓÚÑ", "a-záéíóúñ"
_GLUE = re.compile(
    rf"(?<=[{_LOWER}]{{2}})(?=[{_UPPER}][{_LOWER}]{{2}}|[{_UPPER}]{{4}}|(?:19|20)\d\d\b)"
    rf"|(?<=[{_LOWER}\d)][.)])(?=[{_UPPER}][{_LOWER}]|[{_UPPER}]{{4}})"
    rf"|(?<=[{_UPPER}]{{4}})(?=[{_UPPER}][{_LOWER}])|(?<=\d{{3}})(?=[{_UPPER}])"
)
_BEFORE_BULLET = re.compile(rf"(?=[{BULLETS}])|(?<=[\w.])(?=- [{_UPPER}])|(?<=\.) (?=[-*] )")
_CAPITAL_AFTER_WORD = re.compile(rf" ([{_LOWER}]+) (?=[{_UPPER}])")
_FEW_LINES = 3
_LONG_LINE = 400
_LONGEST_HEADING = 4
_MOST_RANGES = 100


def restore_breaks(lines: list[Line]) -> list[Line]:
    """Only a CV of very few lines, or a long line that hides headings, is taken apart."""
    return [
        piece
        for line in lines
        for piece in (_split(line) if len(lines) <= _FEW_LINES or _hides_sections(line) else [line])
    ]


def _hides_sections(line: Line) -> bool:
    return len(line.text) > _LONG_LINE and len(_at_headings(line.text)) > 3


def _split(line: Line) -> list[Line]:
    pieces = [line.text]
    for cut in (_at_glue, _BEFORE_BULLET.split, _at_headings, sentences, _at_dates, _at_title):
        pieces = [part.strip() for piece in pieces for part in cut(piece) if has_words(part)]
    if len(pieces) < 2:
        return [line]
    first, *others = [split_bullet(clean(piece)) for piece in pieces]
    lines = [replace(line, text=first[1]), *(Line(text, bullet) for bullet, text in others)]
    return [line for line in lines if line.text]


def _at_glue(text: str) -> list[str]:
    """Cut "ExperienceWaiter", but only where a heading shows that breaks left no space."""
    masked = text
    for address in (EMAIL, URL):
        masked = address.sub(_mask_address, masked)
    cuts = [m.start() for m in _GLUE.finditer(masked) if not _is_inside_brand(text, m.start())]
    pieces = _cut(text, cuts)
    return pieces if cuts and any(map(heading_section, pieces)) else [text]


def _mask_address(address: re.Match[str]) -> str:
    """Hidden up to the end of its domain, where the next line may be stuck."""
    domain = address[0].rfind(".")
    return "_" * domain + address[0][domain:]


def _is_inside_brand(text: str, offset: int) -> bool:
    left = re.findall(rf"[{_UPPER}]?[{_LOWER}]*$", text[max(0, offset - 12) : offset])[0]
    right = re.findall(rf"^[{_UPPER}]?[{_LOWER}]*", text[offset : offset + 12])[0]
    return (left + right).lower() in terms("joined_brands")


def _at_headings(text: str) -> list[str]:
    found = tokens(text)
    cuts = [0]
    for index, first in enumerate(found):
        if first.start < cuts[-1] or not text[first.start].isupper():
            continue
        for last in reversed(found[index : index + _LONGEST_HEADING]):
            if _is_heading_at(text, first.start, last.end):
                cuts += [first.start, last.end + text.startswith(":", last.end)]
                break
    return _cut(text, cuts)


def _is_heading_at(text: str, start: int, end: int) -> bool:
    heading, before, after = text[start:end], text[max(0, start - 20) : start], text[end : end + 3]
    section = heading_section(heading)
    if not section or before.rstrip().rpartition(" ")[2] in terms("connectives"):
        return False
    if heading.isupper() or after.startswith(":"):
        return True
    # "Software" and "Training" are headings too, but more often part of a title.
    is_plain_heading = " " in heading or tokens(heading)[0].word in meanings("heading_cues")
    opens_text = not after or (after[0] == " " and not after[1:2].islower())
    return is_plain_heading and opens_text and not before.endswith(", ")


def _at_dates(text: str) -> list[str]:
    """A range closes the header before it or, if the text starts with one, opens the next."""
    pieces: list[str] = []
    dates_lead = bool((first := find_period(text)) and not first.before)
    pending = ""
    while len(pieces) < _MOST_RANGES and (period := find_range(text)):
        end = len(text) - len(period.after.lstrip(").:,; "))
        if dates_lead:
            pieces.append(pending + period.before)
            pending = text[len(period.before) : end]
        elif period.after.lstrip(") ")[:1].islower() and is_prose(period.after):
            break
        else:
            pieces.append(text[:end])
        text = text[end:]
    return [*pieces, pending + text]


def _at_title(text: str) -> list[str]:
    """Part a duty from the header that follows it: "cierre de caja Cocinero, Sol 2017-2020"."""
    period = find_range(text)
    for start in _CAPITAL_AFTER_WORD.finditer(period.before if period else ""):
        opens_title = is_title(" ".join(text[start.end() :].split()[:2]))
        if opens_title and start[1] not in terms("connectives"):
            return _cut(text, [start.end()])
    return [text]


def _cut(text: str, offsets: list[int]) -> list[str]:
    edges = zip([0, *offsets], [*offsets, len(text)], strict=True)
    return [text[start:end] for start, end in edges if start < end]
