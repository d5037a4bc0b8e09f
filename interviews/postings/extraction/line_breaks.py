"""Put back the line breaks that copying and scraping lose."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from interviews.postings.extraction.vocabulary import Role, grammar, layout
from skillmemory.language.folding import fold, label_key, words
from skillmemory.language.vocabulary import LANGUAGES, stop_words
from skillmemory.taxonomy.bundle import read_bundle

_UPPER, _LOWER = "A-ZÁÉÍÓÚÑÜ", "a-záéíóúñüç"
_LONGEST_NAME = 4
_LONGEST_HEADING = 6
_JOINS_OF_A_FLATTENED_TEXT = 3

_CAPITALISED = f"[{_UPPER}][{_LOWER}]"
_ADDRESS = re.compile(r"(?<!\S)\S*?(?:://|www\.|@)\S+")
_RUN = re.compile(rf"(?<![^\W_])[^\W_]+?(?:(?<=[{_LOWER}])[{_UPPER}]|{_CAPITALISED})[^\W_]*")
_HUMP = re.compile(rf"(?<=[{_LOWER}])(?=[{_UPPER}])|(?<=[{_UPPER}\d])(?={_CAPITALISED})")
_PLAIN_JOIN = re.compile(rf"\b[{_LOWER}]{{4,}}{_CAPITALISED}")
_AFTER_PUNCTUATION = re.compile(
    rf"(?:(?<=[{_LOWER}\d)]{{2}}[.!?])|(?<=[^\W_][:;)])|(?<=\)[.:])|(?<=[{_UPPER}]{{3}}\.)"
    rf"|(?<=\+\+)|(?<=C#))(?=[¿¡]?{_CAPITALISED}|[{_UPPER}]{{5}})(?!(?i:net|js)\b)"
)
_BULLET = re.compile(
    rf"(?<=\S) *(?=[•●▪◦■►➢✓✔✅])|(?<=[.:;]) *(?=[-*·] ?[{_UPPER}])|(?<=\S)  +(?=[-*·] ?\w)"
    rf"|(?<=\S) (?=[·*¿] [{_UPPER}])|(?<=\S)(?=· )"
)
_BEFORE_YEARS = re.compile(
    rf"(?<=[{_LOWER})]{{3}})(?=\d\d?(?: ?[-–] ?\d\d?|\+)? (?:years?|años?)\b)"
)
_DASH = re.compile(r"(?<=\S) (?=- ?[^\W\d])")
_CAPITAL_AFTER_SPACE = re.compile(rf"(?<![^\W_])([^\W_]+\)?) +(?=([{_UPPER}][^\W\d_]+)( \w|:|))")
_SENTENCE_START = re.compile(
    rf"(?:^|(?<=[.!?] ))([^\w\n]{{0,3}})([{_UPPER}][{_LOWER}]+(?: [{_LOWER}]+){{0,4}}) (?={_CAPITALISED}+ [{_LOWER}])",
    re.MULTILINE,
)
_LABEL = re.compile(r"(?<![^\W_])(?:[^\W\d_]{1,20} ){0,5}[^\W\d_]{1,20} ?:")


@dataclass(frozen=True)
class _Names:
    """The taxonomy's spellings, which tell "PowerPoint" from "ExcelPython"."""

    humped: frozenset[str]
    whole: frozenset[str]
    first_words: frozenset[str]
    pairs: frozenset[tuple[str, ...]]


def restore_line_breaks(text: str) -> str:
    is_flattened = len(_PLAIN_JOIN.findall(text)) >= _JOINS_OF_A_FLATTENED_TEXT
    text = "".join(
        part if is_address else _split_joins(part, is_flattened)
        for part, is_address in _around_addresses(text)
    )
    text = _LABEL.sub(_before_heading, _BULLET.sub("\n", text))
    text = _CAPITAL_AFTER_SPACE.sub(_before_opener, text)
    text = _SENTENCE_START.sub(_after_heading, text)
    return "\n".join(map(_before_dashes, text.split("\n")))


def _around_addresses(text: str) -> Iterator[tuple[str, bool]]:
    end = 0
    for address in _ADDRESS.finditer(text):
        yield text[end : address.start()], False
        yield address[0], True
        end = address.end()
    yield text[end:], False


def _split_joins(text: str, is_flattened: bool) -> str:
    text = _BEFORE_YEARS.sub("\n", _AFTER_PUNCTUATION.sub("\n", text))
    return _RUN.sub(lambda run: _split_run(run[0], is_flattened), text)


def _split_run(run: str, is_flattened: bool) -> str:
    parts = list(_whole_names(_HUMP.split(run)))
    return parts[0] + "".join(
        "\n" + right if _is_lost_break(left, right, is_flattened) else right
        for left, right in zip(parts, parts[1:], strict=False)
    )


def _whole_names(humps: list[str]) -> Iterator[str]:
    place = 0
    while place < len(humps):
        sizes = range(_LONGEST_NAME, 1, -1)
        size = next((n for n in sizes if fold("".join(humps[place:][:n])) in _names().humped), 1)
        yield "".join(humps[place : place + size])
        place += size


def _is_lost_break(left: str, right: str, is_flattened: bool) -> bool:
    before, after, names = fold(left), fold(right), _names()
    if len(left) < 2 or len(right) < 2:
        is_article = right == "A" and left.islower() and len(left) > 3
        return is_article or (before in names.whole and after in layout().openers)
    if (left.islower() and len(left) > (2 if is_flattened else 3)) or (
        before,
    ) in layout().headings:
        return True
    if after in layout().openers or (after,) in layout().headings:
        return True
    if left.islower() or len(right) < 3:
        return False
    starts_a_line = after in names.first_words or after.removesuffix("s") in layout().verbs
    is_after_name = before in names.whole or before.upper() in map(str.upper, ("b2", "c1", "b1"))
    return starts_a_line and (is_flattened or is_after_name)


def _before_heading(label: re.Match[str]) -> str:
    """Break before the longest heading that ends at a colon: "…de Excel SE OFRECE:"."""
    found = label[0].split(" ")
    for place in range(len(found)):
        phrase = words(" ".join(found[place:]))
        if found[place][:1].isupper() and (
            phrase in layout().headings or phrase in layout().fields
        ):
            if place == 0 or not _ends_a_thought(found[place - 1]) or _is_one_label(found, place):
                return label[0]
            return " ".join(found[:place]) + "\n" + " ".join(found[place:])
    return label[0]


def _after_heading(start: re.Match[str]) -> str:
    """ "Beneficios Seguro médico" is a heading and its first line."""
    phrase = words(start[2])
    is_heading = phrase in layout().headings and any(
        (word,) in layout().title_words for word in phrase
    )
    return f"{start[1]}{start[2]}\n" if is_heading and phrase != ("about",) else start[0]


def _is_one_label(found: list[str], place: int) -> bool:
    """True of "Travel Requirements:" and "OTRAS TAREAS:", whose last word is only part of it."""
    before = found[place - 1]
    return not before.islower() and (place < 3 or not before.isupper())


def _before_opener(match: re.Match[str]) -> str:
    before, word, after = match[1], fold(match[2]), match[3]
    is_sentence_case = not match[2].isupper() and (before.islower() or after[1:].islower())
    is_lost = (
        is_sentence_case
        and (word in layout().openers or (before.islower() and _starts_a_task(word, after)))
        and _ends_a_thought(before)
        and (fold(before), word) not in _names().pairs
        and (before.islower() or not _is_one_cue(before, word))
    )
    return before + "\n" if is_lost else match[0]


def _starts_a_task(word: str, after: str) -> bool:
    spanish = grammar("es")
    is_spanish_task = len(word) > 5 and word.endswith(("ar", "ir", "cion", "sion", "miento"))
    is_verb = word.removesuffix("s") in layout().verbs
    return after[1:].islower() and (is_verb or (is_spanish_task and bool(spanish)))


def _is_one_cue(before: str, word: str) -> bool:
    return (fold(before), word) in layout().headings or word in ("experience", "the", "required")


def _ends_a_thought(word: str) -> bool:
    cues = (grammar(language).cues.get((fold(word),)) for language in LANGUAGES)
    is_cue = any(cue and cue.role in _LEADS_ON for cue in cues)
    return not is_cue and fold(word) not in stop_words()


_LEADS_ON = frozenset(
    (Role.AND, Role.OR, Role.STOP, Role.PREPOSITION, Role.LINK, Role.EXAMPLE, Role.INCLUDING)
    + (Role.SEEKING, Role.DENIAL, Role.CONTRAST)
)


def _before_dashes(line: str) -> str:
    """One dash joins two things ("Inglés - B2"); several, or one after a colon, make a list."""
    is_list = len(_DASH.findall(line)) + line.startswith("-") > 2 or ": -" in line
    return _DASH.sub("\n", line) if is_list else line


@cache
def _names() -> _Names:
    labels = [text for entry in read_bundle() for _, text in entry.labels]
    spelt = [words(text) for text in labels]
    written = (word for text in labels for word in re.findall(r"[^\W_]+", text))
    return _Names(
        humped=frozenset(fold(word) for word in written if _HUMP.search(word))
        | frozenset(label_key(text) for text in labels if not text.islower()),
        whole=frozenset(label[-1] for label in spelt if len(label) == 1),
        first_words=frozenset(label[0] for label in spelt),
        pairs=frozenset(label[n : n + 2] for label in spelt for n in range(len(label) - 1)),
    )
