"""Find the person's name, which is not always the first line."""

import re
from dataclasses import dataclass
from statistics import median

from interviews.documents.lines import Line
from skillmemory.language.folding import words

from ..dates import SEPARATORS
from ..phrases import (
    EMAIL,
    heading_section,
    is_capitalised,
    is_known_place,
    is_organisation,
    is_title,
)
from ..vocabulary import any_of, is_one_of, key, meanings, mentions, split_label, terms

_LEAD = re.compile(
    rf"(?:{any_of('document_titles')}|{any_of('name_leads')})\b(?: de| of)?[\s:–—|-]*", re.I
)
_NAME_WORD = re.compile(
    r"[^\W\d_]+(?:['’-][^\W\d_]+)*|[^\W\d_]\.|(?i:Dr|Dra|Jr|Mª|Ma|Mr|Mrs|Ms|Prof|Ing|Lic)\.|\([^\W\d]+\)"
)
_NAME_END = re.compile(r"[\t|,·•:]| [-–—/] |(?<=\w{4})\.")
_LONGEST_NAME = 7


@dataclass(frozen=True, slots=True)
class Name:
    text: str
    lines: tuple[Line, ...]
    rest: str = ""


def find_name(lines: list[Line]) -> Name | None:
    if not lines:
        return None
    if labelled := _labelled(lines[:30]):
        return labelled
    body_size = median(line.size for line in lines)
    address = EMAIL.search("\n".join(line.text for line in lines))
    mailbox = "".join(words(address[0].partition("@")[0])) if address else ""
    scored: list[tuple[float, Name]] = []
    section = None
    for index, line in enumerate(lines):
        section = heading_section(line.text) or (None if line.starts_column else section)
        if name := _candidate(lines, index, body_size):
            prominence = min(line.size / body_size - 1, 1.5) * 5 if body_size else 0.0
            in_mailbox = _shares_word(name.text, mailbox)
            place = max(2 - index * 0.2, 0.6) if section in (None, "contact") else -1.0
            scored.append((prominence + place + 2 * in_mailbox + (line.heading_level == 1), name))
    score, best = max(scored, key=lambda pair: pair[0], default=(0.0, None))
    return best if score > 0.5 else _in_lower_case(lines[0], mailbox)


def _labelled(lines: list[Line]) -> Name | None:
    """ "Nombre: Ana", perhaps with "Apellidos: Ruiz" on the next line."""
    found: list[Line] = []
    for line in lines:
        if split_label(line.text)[0] == "name":
            found.append(line)
        elif found or heading_section(line.text) not in (None, "contact"):
            break
    text = " ".join(split_label(line.display.replace(" | ", ": ", 1))[1] for line in found)
    return Name(text, tuple(found)) if _is_name(text) else None


def _candidate(lines: list[Line], index: int, body_size: float) -> Name | None:
    line = lines[index]
    if line.size > body_size * 1.4 and (stacked := _stacked(lines, index)):
        return stacked
    lead = _LEAD.match(line.text)
    text = line.text[lead.end() :] if lead else line.text
    name = _NAME_END.split(text)[0].strip()
    if index == 0 and not _is_name(name):
        name = _leading_name(name)
    if line.bullet or not _is_name(name):
        return None
    return Name(name, (line,), text[len(name) :].lstrip(SEPARATORS + "."))


def _stacked(lines: list[Line], index: int) -> Name | None:
    """A large name that wraps. When centred, its last line may be read with another column."""
    alike = [line for line in lines[index:] if abs(line.size - lines[index].size) < 1]
    next_two = [line for line in lines[index : index + 2] if line in alike]
    for stack in (alike, next_two):
        if _is_name(text := " ".join(line.display for line in stack)):
            return Name(text, tuple(stack))
    return None


def _in_lower_case(line: Line, mailbox: str) -> Name | None:
    """Without capitals, only the email address can confirm that a first line is a name."""
    is_confirmed = _is_name(line.text.title()) and _shares_word(line.text, mailbox)
    return Name(line.text, (line,)) if is_confirmed else None


def _shares_word(name: str, mailbox: str) -> bool:
    return any(len(word) > 2 and word in mailbox for word in words(name))


def _leading_name(text: str) -> str:
    """The start of "Ana Ruiz Enfermera ana@example.com", where nothing marks the name's end."""
    taken: list[str] = []
    for word in text.split()[:_LONGEST_NAME]:
        if (
            not _is_name_word(word)
            or is_title(word)
            or (taken[1:] and (is_known_place(word) or is_one_of("title_openers", word)))
        ):
            break
        taken.append(word)
    while taken and taken[-1] in terms("name_particles"):
        taken.pop()
    is_all_title = is_title(text) and len(text.split()) <= 3
    return "" if is_all_title else " ".join(taken)


def _is_name_word(word: str) -> bool:
    is_label = key(word) in meanings("labels") or key(word) in meanings("heading_cues")
    return (
        bool(_NAME_WORD.fullmatch(word))
        and not is_label
        and ((is_capitalised(word) and not word.islower()) or word in terms("name_particles"))
    )


def _is_name(text: str) -> bool:
    found = text.split()
    return (
        2 <= len(found) <= _LONGEST_NAME
        and all(map(_is_name_word, found))
        and not (heading_section(text) or is_known_place(text) or is_organisation(text))
        and not (is_title(" ".join(w for w in found if key(w) not in terms("surnames"))))
        and not mentions("schools", text)
        and key(text) not in terms("document_titles")
    )
