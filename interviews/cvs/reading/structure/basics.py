"""Who the person is and how to reach them."""

import re

from interviews.documents.lines import Line, has_words

from ..addresses import as_email, as_link
from ..dates import SEPARATORS, find_period
from ..phrases import EMAIL, URL, could_be_town, is_known_place, is_place, is_prose, is_title
from ..schema import Record
from ..vocabulary import is_one_of, key, meanings, split_label
from .names import Name
from .sections import UNHEADED, Section

_PHONE = re.compile(r"(?<![\w/.-])\(?\+?\d(?:[ .()-]{0,3}\d){7,14}(?![\w/])")
_PIECES = re.compile(r"\t| [|·•–—-] |[|•]")
_DETAIL_BREAK = re.compile(r"[\t|•·]")
_NETWORKS = {
    "linkedin.com": "LinkedIn",
    "github.com": "GitHub",
    "gitlab.com": "GitLab",
    "behance.net": "Behance",
    "instagram.com": "Instagram",
    "stackoverflow.com": "Stack Overflow",
    "twitter.com": "Twitter",
}
_LONGEST_LABEL = 12


def read_basics(name: Name | None, sections: list[Section], unplaced: list[str]) -> Record:
    basics: Record = {"name": name.text if name else "", "profiles": []}
    summary: list[str] = []
    for section in sections:
        for line in section.lines:
            if _is_summary(line, section):
                summary.append(line.display)
            elif section.kind in (UNHEADED, "contact", "summary"):
                unplaced += _read_details(line, basics)
    _find_stray_contact(sections, basics)
    return basics | {"summary": "\n".join(summary)}


def has_contact(text: str) -> bool:
    return bool(EMAIL.search(text) or _find_phone(text))


def _is_summary(line: Line, section: Section) -> bool:
    if section.kind == "summary":
        return not has_contact(line.text)
    return section.kind == UNHEADED and _is_introduction(line)


def _is_introduction(line: Line) -> bool:
    is_plain = not _DETAIL_BREAK.search(line.text) and not split_label(line.text)[0]
    return (
        is_plain
        and is_prose(line.text)
        and len(line.text.split()) > 5
        and not has_contact(line.text)
    )


def _find_email(text: str) -> str:
    return as_email(found[0]) if (found := EMAIL.search(text)) else ""


def _find_phone(text: str) -> str:
    for match in _PHONE.finditer(text):
        period = find_period(match[0])
        if not period or (period.rest and not period.is_range):
            return match[0]
    return ""


def _read_details(line: Line, basics: Record) -> list[str]:
    """Fill in what the line gives, and return the rest of it."""
    pieces = _PIECES.split(_take_contact(line.text, basics))
    stripped = [piece.strip(SEPARATORS) for piece in pieces]
    rest = [piece for piece in stripped if has_words(piece) and not _place_detail(piece, basics)]
    return [" | ".join(rest)]


def _take_contact(text: str, basics: Record) -> str:
    if (email := _find_email(text)) and basics.setdefault("email", email) == email:
        text = text.replace(email, "\t")
    for address in URL.findall(text):
        if _add_link(address.rstrip("."), basics):
            text = text.replace(address, "\t")
    if (phone := _find_phone(text)) and basics.setdefault("phone", phone) == phone:
        text = text.replace(phone, "\t")
    return text


def profile_from(url: str) -> Record:
    host, _, path = url.partition("://")[2].partition("/")
    for domain, network in _NETWORKS.items():
        if f".{host}".endswith(f".{domain}"):
            username = path.partition("?")[0].rstrip("/").rpartition("/")[2]
            return {"network": network, "username": username, "url": url}
    return {"url": url}


def _add_link(address: str, basics: Record) -> bool:
    if url := as_link(address):
        profile = profile_from(url)
        if "network" in profile or basics.setdefault("url", url) != url:
            basics["profiles"].append(profile)
    return bool(url)


def _place_detail(text: str, basics: Record) -> bool:
    if meanings("labels").get(key(text)) == "contact" or is_one_of("document_titles", text):
        return True
    label, value = split_label(text)
    if "location" not in basics and (label == "location" or _is_home(value)):
        basics["location"] = location_from(value)
        return True
    if "label" not in basics and is_title(value) and len(value.split()) <= _LONGEST_LABEL:
        basics["label"] = value
        return True
    return False


def _is_home(text: str) -> bool:
    last = text.rpartition(",")[2]
    return is_place(text) or (is_known_place(last) and not is_title(text) and ":" not in text)


def location_from(text: str) -> Record:
    city, _, region = text.rstrip(".").partition(", ")
    return (
        {"city": city, "region": region}
        if could_be_town(city) and not re.search(r"\d", city)
        else {"address": text}
    )


def _find_stray_contact(sections: list[Section], basics: Record) -> None:
    """Details in a footer or an odd corner, but never those of a referee or a past manager."""
    for section in sections:
        if section.kind not in ("other", "work"):
            for line in section.lines:
                if email := _find_email(line.text):
                    basics.setdefault("email", email)
