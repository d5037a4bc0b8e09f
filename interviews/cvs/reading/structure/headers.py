"""Take a role's header apart, in whatever order it names title, employer, place and dates."""

import re
from dataclasses import dataclass, replace

from interviews.documents.lines import CELL_BREAK, Line

from ..dates import SEPARATORS, find_period, find_range, is_only_dates
from ..phrases import (
    URL,
    could_be_town,
    ends_sentence,
    is_capitalised,
    is_known_place,
    is_organisation,
    is_place,
    is_prose,
    is_speciality,
    is_title,
    sentences,
)
from ..vocabulary import is_one_of, split_label
from .fragments import BREAK, COMMA, segments, split_place, split_town
from .titles import divide, is_department, narrated, title_score

_BRACKETED_LINK = re.compile(r" ?\((https?://[^\s()]+)\)")
_LONGEST_HEADER = 220


@dataclass(frozen=True, slots=True)
class Header:
    position: str = ""
    employer: str = ""
    location: str = ""
    notes: tuple[str, ...] = ()

    @property
    def is_complete(self) -> bool:
        return bool(self.position and self.employer)


def is_header_line(line: Line) -> bool:
    """Whether the line could name a title, an employer, a place or dates, and nothing else."""
    label, value = split_label(line.text)
    if is_only_labels(line.text) or len(value) > _LONGEST_HEADER or URL.fullmatch(value):
        return False
    if label:
        return label != "duties"
    if line.bullet and not find_period(value):
        return False
    if line.after_gap and len(value.split()) <= 4 and not value.endswith("."):
        return True
    if line.bold or line.heading_level:
        return not any(is_prose(piece) and _is_long(piece) for piece in segments(value))
    pieces = segments(value)
    if _is_set_beside_dates(line) and not any(map(_is_long, pieces)):
        return True
    if ends_sentence(value) and not find_range(value):
        pieces += sentences(value)
    return not any(map(_describes, pieces))


def _is_long(text: str) -> bool:
    return len(text.split()) > 8 and sum(word.islower() for word in text.split()) > 3


def _is_set_beside_dates(line: Line) -> bool:
    return any(find_range(cell) and is_only_dates(cell) for cell in line.cells)


def _describes(text: str) -> bool:
    return is_prose(text) and not (_names_role(text) or narrated(text))


def is_only_labels(text: str) -> bool:
    """ "Achievements:", or the first row of a table."""
    return all(is_one_of("labels", cell) for cell in text.split(CELL_BREAK))


def _names_role(text: str) -> bool:
    """Lower-case words, but then an employer: "Mozo de almacén y carretillero, Logisur"."""
    first, *others = COMMA.split(text)
    opens_with_title = is_title(" ".join(first.split()[:3])) and not is_prose(first)
    return opens_with_title and any(map(is_capitalised, others))


def split_off_description(line: Line) -> list[Line]:
    """ "Cajera, Dia (2019-2021): cobro y reposición" is a header and a duty on one line."""
    period = find_period(line.text)
    if not period or split_label(line.text)[0]:
        return [line]
    start = len(line.text) - len(period.after)
    cuts = [start + mark.end() for mark in re.finditer(r"[:.] |\t| [-–—] ", period.after)]
    # A header may have a label too.
    for cut in (cut for cut in cuts if cut <= 2 * _LONGEST_HEADER):
        header, description = replace(line, text=line.text[:cut].strip(SEPARATORS)), line.text[cut:]
        if not description or not is_title(header.text) or not is_header_line(header):
            continue
        opening = BREAK.split(sentences(description)[0])[0]
        after_colon = line.text[cut - 2] == ":" and read_header([header]).is_complete
        is_name = _names_role(opening) or line.text[cut - 4 : cut + 1] in line.emphasis
        if after_colon or (is_prose(opening) and not is_name):
            return [header, Line(description)]
    return [line]


def read_header(lines: list[Line]) -> Header:
    labelled, pieces, notes = _gather(lines)
    names, places = _without_places(pieces)
    if len(names) == 1 and not labelled:
        names = narrated(names[0]) or divide(names[0])
    position = labelled.get("position") or _take_position(names, "employer" in labelled)
    named = labelled.get("employer") or _take_employer(names, position, lines)
    employer, town = (named, "") if places and named.endswith(")") else split_town(named)
    if not employer and places and _could_be_employer(places[0]):
        employer, _, places[0] = places[0].partition(", ")
    if names and not (places or town) and could_be_town(names[-1]) and not is_department(names[-1]):
        town = names.pop()
    location = ", ".join(filter(None, [labelled.get("location"), town, *places]))
    return Header(position, employer, location, (*names, *notes))


def _gather(lines: list[Line]) -> tuple[dict[str, str], list[str], list[str]]:
    """The fields that a label names, the pieces that none does, and what is neither."""
    labelled: dict[str, str] = {}
    pieces: list[str] = []
    notes: list[str] = []
    for line in lines:
        label, value = split_label(line.text)
        if label in ("position", "employer", "location") and label not in labelled:
            labelled[label] = " - ".join(segments(value))
        elif label == "contact":
            notes.append(line.display)
        else:
            notes += _BRACKETED_LINK.findall(value)
            for piece in segments(_BRACKETED_LINK.sub("", value)):
                is_note = is_one_of("contracts", piece) or is_only_dates(piece)
                (notes if is_note else pieces).append(piece)
    return labelled, pieces, notes


def _without_places(pieces: list[str]) -> tuple[list[str], list[str]]:
    names: list[str] = []
    places: list[str] = []
    for piece in pieces:
        name, place = ("", piece) if is_place(piece) else split_place(piece)
        names += [name] if name else []
        places += [place] if place else []
    return names, places


def _could_be_employer(place: str) -> bool:
    """ "Globant, Argentina" reads like a town, unless the role would have no employer."""
    first, _, region = place.partition(", ")
    return not is_known_place(first) and is_one_of("regions", region)


def _take_position(names: list[str], employer_is_known: bool) -> str:
    if not names:
        return ""
    best = max(names, key=title_score)
    if len(names) == 1 and title_score(best) < 1 and not employer_is_known:
        return ""
    names.remove(best)
    return best


def _take_employer(names: list[str], position: str, lines: list[Line]) -> str:
    """Where no word decides, a name that opens a line is less likely to be an unknown town."""

    def likelihood(name: str) -> tuple[int, bool, bool]:
        against = is_title(name) + name[:1].islower() + is_department(name) + is_speciality(name)
        return (
            is_organisation(name) - against,
            any(line.text.startswith(name) for line in lines),
            any(name in line.text and position in line.text for line in lines),
        )

    if not names:
        return ""
    best = max(names, key=likelihood)
    names.remove(best)
    return best
