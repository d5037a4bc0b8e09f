"""What a short piece of a CV looks like: a heading, a place, a job title, a sentence."""

import re

from skillmemory.language.splitting import is_abbreviation, sentences_of

from .dates import find_period, find_range, is_only_dates
from .vocabulary import any_of, is_one_of, key, meanings, mentions, starts_with, terms

EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+")
URL = re.compile(
    r"(?<![\w@.-])(?:(?:https?://|www\.)[^\s|,;()<>]+"
    r"|[a-z0-9][a-z0-9.-]+\.(?:com|org|io|dev|me|es|mx|co|net|ai|app)\b(?:/[^\s|,;()<>]*)?)(?![@\w])"
)
_DOT_COM = re.compile(r"\b\w+\.(?:com|io|ai)\b")
_POSTCODE = re.compile(r"\b\d{4,5}(?:-\d{4})?\b")
_SURROUNDINGS = re.compile(rf"\b(?:{any_of('surroundings')})\b", re.IGNORECASE)
_YEARS_OF = re.compile(rf"\d\+? (?:{any_of('durations')}) (?:{any_of('connectives')}) ")
_INFLECTED_VERB = re.compile(r"[A-ZÁÉÍÓÚ][a-záéíóúñ]{2,}(?:ed|é|í|ó|aba|ar|ir)$")
_INITIAL = re.compile(r"\b\w\.$")
_OPENS_SENTENCE = re.compile(r"[A-ZÁÉÍÓÚÑ¿¡\d]")
_LONGEST_NAME = 9


def heading_section(text: str) -> str | None:
    """The section that a known heading opens, however its letters are spaced."""
    return (
        _HEADINGS.get(key(text).replace(" ", "").lstrip("0123456789")) if len(text) < 80 else None
    )


_HEADINGS = {heading.replace(" ", ""): section for heading, section in meanings("headings").items()}


def is_title(text: str) -> bool:
    return mentions("titles", _DOT_COM.sub("", text)) or is_one_of("functions", text)


def is_organisation(text: str) -> bool:
    return mentions("organisations", text) or is_one_of("self_employment", text)


def is_speciality(text: str) -> bool:
    """ "Product & Growth", which narrows a title and names no employer."""
    content = [word for word in key(text).split() if word not in terms("connectives")]
    known = sum(word in terms("fields") or word in terms("departments") for word in content)
    return known * 2 > len(content) and not is_organisation(text)


def is_region(text: str) -> bool:
    name = _POSTCODE.sub("", text)
    return is_one_of("regions", name) or (name.isupper() and is_one_of("region_codes", name))


def is_known_place(text: str) -> bool:
    return is_region(text) or is_one_of("cities", _SURROUNDINGS.sub("", _POSTCODE.sub("", text)))


def could_be_town(text: str) -> bool:
    return (
        0 < len(text.split()) <= 4
        and is_capitalised(text)
        and not (is_title(text) or is_organisation(text) or mentions("degrees", text))
    )


def is_place(text: str) -> bool:
    """ "Madrid", "Remote (Spain)", or an unknown town in a known region: "Allendale, MI"."""
    first, *others = [part.strip() for part in re.split(r"[,(]", text.strip(" .)"))]
    if is_known_place(first):
        return "(" in text or all(map(could_be_town, others)) or all(map(is_known_place, others))
    if not others or not could_be_town(first):
        return False
    return (is_region(others[0]) or mentions("divisions", others[0])) and is_region(others[-1])


def is_annotation(text: str) -> bool:
    """Whether it only says when or where, as the margin beside a role does."""
    period = find_period(text)
    return is_only_dates(text) or is_place(period.rest if period else text)


def is_capitalised(text: str) -> bool:
    content = [word for word in text.split() if word not in terms("connectives")]
    return bool(content) and not any(word[0].islower() for word in content)


def is_prose(text: str) -> bool:
    """Whether it describes something, rather than naming it."""
    found = text.split()
    opens_with_verb = bool(found and _INFLECTED_VERB.match(found[0]) and not is_title(found[0]))
    if _YEARS_OF.search(text) or (opens_with_verb and ends_sentence(text) and not find_range(text)):
        return True
    if opens_with_verb and found[1:2] in (["the"], ["a"], ["an"]):
        return True
    lower = sum(word[0].islower() and word not in terms("connectives") for word in found)
    if not lower or is_one_of("functions", text):
        return False
    if starts_with("verbs", text) or (opens_with_verb and (lower > 3 or not is_title(text))):
        return True
    if is_title(" ".join(found[:3])):
        return lower > 4
    return lower > 3 or len(found) > _LONGEST_NAME or (ends_sentence(text) and len(found) > 2)


def ends_sentence(text: str) -> bool:
    return text.endswith((".", "!", "?")) and not (
        _INITIAL.search(text[-3:]) or is_abbreviation(text[-9:-1])
    )


def sentences(text: str) -> list[str]:
    found: list[str] = []
    for piece in sentences_of(text):
        if found and (not _OPENS_SENTENCE.match(piece) or _is_cut_short(found[-1], piece)):
            found[-1] += f" {piece}"
        else:
            found.append(piece)
    return found or [text]


def _is_cut_short(sentence: str, following: str) -> bool:
    last_word = key(sentence[-12:]).rpartition(" ")[2]
    return not ends_sentence(sentence) or (
        last_word in meanings("months") and following[0].isdigit()
    )


def split_outside_brackets(separator: re.Pattern[str], text: str) -> list[str]:
    masked = re.sub(r"\([^()]*\)", lambda match: "_" * len(match[0]), text)
    edges = [0, *(edge for match in separator.finditer(masked) for edge in match.span()), len(text)]
    pieces = (text[start:end].strip() for start, end in zip(edges[::2], edges[1::2], strict=True))
    return [piece for piece in pieces if piece]


def is_unmistakable_heading(text: str) -> bool:
    """Unlike "Tools" or "Software", which as often name a group of skills."""
    return bool(heading_section(text)) and (
        " " in key(text) or key(text) in meanings("heading_cues")
    )
