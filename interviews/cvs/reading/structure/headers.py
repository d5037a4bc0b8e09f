"""Take a role's header apart, in whatever order it names title, employer, place and dates."""

import re
from dataclasses import dataclass, replace

from ..dates import SEPARATORS, find_period, find_range, is_duration, is_only_dates, without_period
from ..lines import CELL_BREAK, Line, has_words
from ..phrases import (
    URL,
    could_be_town,
    ends_sentence,
    is_capitalised,
    is_known_place,
    is_organisation,
    is_place,
    is_prose,
    is_region,
    is_title,
    sentences,
    split_outside_brackets,
)
from ..vocabulary import (
    any_of,
    ends_with,
    is_one_of,
    key,
    meanings,
    mentions,
    split_label,
    starts_with,
    terms,
)

_BREAK = re.compile(r"\t|\||\s[-–—·•/@]+\s|[—·•]|: ")
COMMA = re.compile(r"[,;] ")
_BRACKETED_END = re.compile(r"(.+?) ?\(([^()]+)\)")
_LINK = re.compile(rf" ({any_of('employer_links')}) (?:(?:el|la|the) )?")
_NARRATION = re.compile(rf"(?:{any_of('narration')})\b(?: de\b)?", re.IGNORECASE)
_NARRATION_LINK = re.compile(rf" (?:{any_of('narration_links')}|{any_of('employer_links')})(?= )")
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


def segments(text: str) -> list[str]:
    """The pieces that a header's strong separators divide, without its dates."""
    pieces = (p.strip(SEPARATORS) for p in split_outside_brackets(_BREAK, without_period(text)))
    return [without_full_stop(p) for p in pieces if has_words(p) and not is_duration(p)]


def without_full_stop(text: str) -> str:
    last_word = text.rpartition(" ")[2].removesuffix(".")
    keeps_stop = "." in last_word or is_one_of("legal_forms", last_word)
    return text if keeps_stop else text.removesuffix(".")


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
        return not any(is_prose(piece) and len(piece.split()) > 8 for piece in segments(value))
    pieces = segments(value)
    if ends_sentence(value) and not find_range(value):
        pieces += sentences(value)
    return not any(map(_describes, pieces))


def _describes(text: str) -> bool:
    return is_prose(text) and not (_names_role(text) or _narrated(text))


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
    for cut in cuts:
        header, description = replace(line, text=line.text[:cut].strip(SEPARATORS)), line.text[cut:]
        if not description or not is_title(header.text) or not is_header_line(header):
            continue
        opening = _BREAK.split(sentences(description)[0])[0]
        after_colon = line.text[cut - 2] == ":" and read_header([header]).is_complete
        if after_colon or (is_prose(opening) and not _names_role(opening)):
            return [header, Line(description)]
    return [line]


def read_header(lines: list[Line]) -> Header:
    labelled, pieces, notes = _gather(lines)
    names, places = _without_places(pieces)
    if len(names) == 1 and not labelled:
        names = _narrated(names[0]) or _divide(names[0])
    position = labelled.get("position") or _take_position(names, "employer" in labelled)
    employer, town = _split_town(labelled.get("employer") or _take_employer(names))
    if not employer and places and _could_be_employer(places[0]):
        employer, _, places[0] = places[0].partition(", ")
    if (
        names
        and not (places or town)
        and could_be_town(names[-1])
        and not _is_department(names[-1])
    ):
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
            for piece in segments(value):
                is_note = is_one_of("contracts", piece) or is_only_dates(piece)
                (notes if is_note else pieces).append(piece)
    return labelled, pieces, notes


def _is_department(text: str) -> bool:
    return mentions("departments", text) and not is_organisation(text)


def _narrated(text: str) -> list[str]:
    """The title and employer of "Trabajé en Mango como dependienta", in either order."""
    told = _NARRATION.match(text)
    if not told:
        return []
    pieces = [piece.strip() for piece in _NARRATION_LINK.split(text[told.end() :], maxsplit=2)]
    named = list(filter(None, pieces))
    return named if len(named) == 2 and any(map(is_title, named)) else []


def _without_places(pieces: list[str]) -> tuple[list[str], list[str]]:
    names: list[str] = []
    places: list[str] = []
    for piece in pieces:
        name, place = ("", piece) if is_place(piece) else split_place(piece)
        names += [name] if name else []
        places += [place] if place else []
    return names, places


def split_place(text: str) -> tuple[str, str]:
    """The text without the place that ends it, or stands within it, and that place."""
    bracketed = _BRACKETED_END.fullmatch(text)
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


def _could_be_employer(place: str) -> bool:
    """ "Globant, Argentina" reads like a town, unless the role would have no employer."""
    first, _, region = place.partition(", ")
    return not is_known_place(first) and is_one_of("regions", region)


def _divide(text: str) -> list[str]:
    """Title and employer, where only a word, a comma or brackets stand between them."""
    for link in _LINK.finditer(text):
        title, employer = text[: link.start()], text[link.end() :]
        if is_title(title) and "," not in title and _is_employer_after(link[1], employer):
            return [title, employer]
    parts = _comma_parts(text)
    if len(parts) > 1:
        titles = [index for index, part in enumerate(parts) if _title_score(part) >= 1]
        cut = (titles[0] or titles[-1] + 1) if titles else 1
        cut = cut if cut < len(parts) else 1
        return [", ".join(parts[:cut]), ", ".join(parts[cut:])]
    if (bracketed := _BRACKETED_END.fullmatch(text)) and bracketed[2][0].isupper():
        return [bracketed[1], bracketed[2]]
    if len(stopped := sentences(text)) > 1:
        return [without_full_stop(sentence) for sentence in stopped]
    return _divide_at_organisation(text)


def _divide_at_organisation(text: str) -> list[str]:
    """ "Camarero Hotel Sol" has nothing between the two at all."""
    found = [] if _is_trading_name(text) else text.split()
    for index in range(1, len(found) - 1):
        title, employer = " ".join(found[:index]), " ".join(found[index:])
        is_whole = found[index - 1].lower() not in terms("connectives") and not is_title(employer)
        opens_name = starts_with("organisations", employer) or (
            is_title(found[index - 1]) and is_organisation(employer)
        )
        if is_title(title) and is_whole and employer[0].isupper() and opens_name:
            return [title, employer]
    return [text]


def _is_employer_after(link: str, text: str) -> bool:
    if meanings("employer_links")[key(link)] == "always" or starts_with("organisations", text):
        return True
    name = COMMA.split(text)[0]
    return not name[:1].islower() and (
        not starts_with("fields", name) or (is_organisation(name) and not _LINK.search(name))
    )


def _comma_parts(text: str) -> list[str]:
    parts: list[str] = []
    for part in split_outside_brackets(COMMA, text):
        if parts and key(part).replace(" ", "") in terms("legal_forms"):
            parts[-1] += f", {part}"
        else:
            parts.append(part)
    return parts


def _title_score(text: str) -> float:
    """Spanish titles open with their noun and English ones close with it; so do organisations."""
    first, *_, last = (COMMA.split(text)[0].split() or [""]) * 2
    closes_with_title = is_title(last) and not is_one_of("surnames", last)
    named_like_one = _is_trading_name(text) or (
        starts_with("organisations", text) and not closes_with_title
    )
    for_title = 2 * is_title(text) + max(is_title(first), 1.5 * closes_with_title)
    against = is_organisation(text) + 2 * named_like_one
    return for_title - against + 0.25 * (not is_capitalised(text) and text[0].isupper())


def _is_trading_name(text: str) -> bool:
    """ "Master Builders Supply", but not "Director of Services"."""
    return (
        ends_with("organisations", text)
        and is_capitalised(text)
        and not mentions("connectives", text)
    )


def _take_position(names: list[str], employer_is_known: bool) -> str:
    if not names:
        return ""
    best = max(names, key=_title_score)
    if len(names) == 1 and _title_score(best) < 1 and not employer_is_known:
        return ""
    names.remove(best)
    return best


def _take_employer(names: list[str]) -> str:
    if not names:
        return ""
    best = max(
        names,
        key=lambda name: (
            is_organisation(name) - is_title(name) - name[0].islower() - _is_department(name)
        ),
    )
    names.remove(best)
    return best


def _split_town(employer: str) -> tuple[str, str]:
    *name, last = _comma_parts(employer) or [""]
    return (
        (", ".join(name), last)
        if name and could_be_town(last) and "&" not in last
        else (employer, "")
    )
