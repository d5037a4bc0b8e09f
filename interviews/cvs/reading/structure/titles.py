"""Tell a job title from its employer."""

import re

from ..phrases import is_capitalised, is_organisation, is_prose, is_speciality, is_title, sentences
from ..vocabulary import any_of, ends_with, is_one_of, key, meanings, mentions, starts_with, terms
from .fragments import BRACKETED_END, COMMA, comma_parts, without_full_stop

_LINK = re.compile(rf" ({any_of('employer_links')}) (?:(?:el|la|the) )?")
_ALWAYS_LINKS = {link for link, when in meanings("employer_links").items() if when == "always"}
_CAPITALS_THEN_NAME = re.compile(r"([A-ZÀ-Ý /&-]{8,}) ([A-ZÀ-Ý][a-zà-ÿ].*)")
_NARRATION = re.compile(rf"(?:{any_of('narration')})\b(?: de\b)?", re.IGNORECASE)
_NARRATION_LINK = re.compile(rf" (?:{any_of('narration_links')}|{any_of('employer_links')})(?= )")


def title_score(text: str) -> float:
    """Spanish titles open with their noun and English ones close with it; so do organisations."""
    found = COMMA.split(text)[0].split() or [""]
    first, last = found[0], found[-1]
    is_complement = ends_with("connectives", " ".join(found[:-1]))
    closes_with_title = is_title(last) and not (is_one_of("surnames", last) or is_complement)
    opens_with_name = starts_with("organisations", text) or _opens_with_surname(found)
    named_like_one = _is_trading_name(text) or (opens_with_name and not closes_with_title)
    for_title = 2 * is_title(text) + max(is_title(first), 1.5 * closes_with_title)
    for_title = for_title or 0.5 * _ends_like_trade(first, last)
    against = is_organisation(text) + 2 * named_like_one + is_one_of("placements", text)
    return for_title - against + 0.25 * (not is_capitalised(text) and text[:1].isupper())


def _opens_with_surname(found: list[str]) -> bool:
    """ "Baker Hughes", but not "Head of Sales" or "Cook II"."""
    return len(found) > 1 and is_one_of("surnames", found[0]) and found[1].istitle()


def _ends_like_trade(first: str, last: str) -> bool:
    """A hint for a title that no list knows: "Cadenero", "Key Holder"."""
    return key(first).endswith(tuple(terms("first_word_endings"))) or key(last).endswith(
        tuple(terms("last_word_endings"))
    )


def is_department(text: str) -> bool:
    return mentions("departments", text) and not is_organisation(text)


def narrated(text: str) -> list[str]:
    """The title and employer of "Trabajé en Mango como dependienta", in either order."""
    told = _NARRATION.match(text)
    if not told:
        return []
    pieces = [piece.strip() for piece in _NARRATION_LINK.split(text[told.end() :], maxsplit=2)]
    named = list(filter(None, pieces))
    return named if len(named) == 2 and any(map(is_title, named)) else []


def divide(text: str) -> list[str]:
    """Title and employer, where only a word, a comma or brackets stand between them."""
    for link in _LINK.finditer(text):
        title, employer = text[: link.start()], text[link.end() :]
        if _is_title_before(link[1], title) and _is_employer_after(link[1], employer):
            return [title, employer]
    if len(stopped := sentences(text)) > 1:
        return [without_full_stop(sentence) for sentence in stopped]
    if len(parts := comma_parts(text)) > 1:
        if is_title(parts[0]) and all(map(is_speciality, parts[1:])):
            return [text]
        cut = _dividing_comma(parts)
        return [", ".join(parts[:cut]), ", ".join(parts[cut:])]
    if (bracketed := BRACKETED_END.fullmatch(text)) and _could_be_employer(bracketed[2]):
        return [bracketed[1], bracketed[2]]
    if (shouted := _CAPITALS_THEN_NAME.fullmatch(text)) and is_title(shouted[1]):
        return [shouted[1], shouted[2]]
    return _divide_at_organisation(text)


def _dividing_comma(parts: list[str]) -> int:
    """Before the title if it comes second; otherwise after it and any speciality of it."""
    titles = [index for index, part in enumerate(parts) if title_score(part) > 1]
    if not titles or titles[0] > 0:
        return min(titles, default=1)
    cut = titles[-1] + 1
    if cut == len(parts):
        return 1
    narrows_title = is_department(parts[cut]) or is_speciality(parts[cut])
    return cut + 1 if cut < len(parts) - 1 and narrows_title else cut


def _could_be_employer(text: str) -> bool:
    return text[0].isupper() and not (is_one_of("contracts", text) or is_speciality(text))


def _is_title_before(link: str, text: str) -> bool:
    if key(link) in _ALWAYS_LINKS:
        return is_title(text) or not is_prose(text)
    return "," not in text and (is_title(text) or not (is_prose(text) or is_capitalised(text)))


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
    if key(link) in _ALWAYS_LINKS or starts_with("organisations", text):
        return True
    name = COMMA.split(text)[0]
    return not name[:1].islower() and (
        not starts_with("fields", name) or (is_organisation(name) and not _LINK.search(name))
    )


def _is_trading_name(text: str) -> bool:
    """ "Master Builders Supply", but not "Director of Services"."""
    rest = text.partition(" ")[2]
    ends_like_one = ends_with("organisations", text) and not ends_with("legal_forms", text)
    return (
        ends_like_one
        and is_capitalised(text)
        and not (mentions("connectives", rest) or is_title(rest))
    )
