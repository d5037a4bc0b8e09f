"""Put back the line breaks that copying and scraping lose."""

import re

from interviews.postings.extraction.joins import CAPITALISED, LOWER, UPPER, part_joins, spellings
from interviews.postings.extraction.layout import layout
from interviews.postings.extraction.roles import Role, Section
from interviews.postings.extraction.vocabulary import grammar
from skillmemory.language.folding import fold, words
from skillmemory.language.vocabulary import LANGUAGES, stop_words

_LONGEST_QUALIFIER = 2
_SHORTEST_TASK = 6
_LEADING_ON = frozenset(
    (
        *(Role.AND, Role.OR, Role.STOP, Role.PREPOSITION, Role.LINK, Role.CONTRAST),
        *(Role.EXAMPLE, Role.INCLUDING, Role.SEEKING, Role.DENIAL),
    )
)

_BULLET = re.compile(
    rf"""
    (?<=\S) (?: [ ]*(?=[•●▪◦■►➢✓✔✅]) | [ ][ ]+(?=[-*·][ ]?\w) | (?=·[ ])
              | [ ](?=[·*¿][ ][{UPPER}]) | (?<=[.:;])[ ]*(?=[-*·][ ]?[{UPPER}])
              | (?<=[{LOWER}]{{3}})(?=\*{CAPITALISED})
              | (?<=[^\W\d]{{3}}\.)(?=\d[\d+ –-]{{0,7}}(?:years|años)) )
    """,
    re.VERBOSE,
)
_DASH = re.compile(r"(?<=\S) (?=- ?[^\W\d])")
_GLUED_DASH = re.compile(rf"(?<=[^\W_]{{2}})(?=- ?{CAPITALISED})")
_LABEL = re.compile(r"(?<![^\W_])(?:[^\W\d_]{1,20} ){0,5}[^\W\d_]{1,20} ?:")
_CAPITAL_AFTER_SPACE = re.compile(rf"(?<![^\W_])([^\W_]+\)?) +(?=({CAPITALISED}+)\b(?: (\w))?)")
_SENTENCE_START = re.compile(
    rf"(?:^|(?<=[.!?] ))([^\w\n]{{0,3}}{CAPITALISED}+(?: [{LOWER}]+){{0,4}})"
    rf" (?={CAPITALISED}+(?:['’]s)? [{LOWER}])",
    re.MULTILINE,
)


def restore_line_breaks(text: str) -> str:
    text = "\n".join(map(_before_dashes, part_joins(text).split("\n")))
    text = _BULLET.sub("\n", text)
    text = _LABEL.sub(_before_heading, text)
    text = _CAPITAL_AFTER_SPACE.sub(_before_opener, text)
    return _SENTENCE_START.sub(_after_heading, text)


def _before_heading(label: re.Match[str]) -> str:
    """Break before the longest heading that ends at a colon: "…de Excel SE OFRECE:"."""
    found = label[0].split(" ")
    place = next((n for n in range(len(found)) if _is_label(" ".join(found[n:]))), 0)
    if place and _ends_a_thought(found[place - 1]) and not _is_qualifier(found[:place]):
        return " ".join(found[:place]) + "\n" + " ".join(found[place:])
    return label[0]


def _is_label(text: str) -> bool:
    spelt = words(text)
    return text[0].isupper() and (spelt in layout().headings or spelt in layout().fields)


def _is_qualifier(before: list[str]) -> bool:
    """True of the first word of "Travel Requirements:" and "OTRAS TAREAS:"."""
    last = before[-1]
    return not last.islower() and (len(before) <= _LONGEST_QUALIFIER or not last.isupper())


def _after_heading(start: re.Match[str]) -> str:
    """Break after the heading in "Beneficios Seguro médico"."""
    spelt = words(start[1])
    named = {layout().title_words.get((word,)) for word in spelt} - {None, Section.BLURB}
    return start[1] + "\n" if named and spelt in layout().headings else start[0]


def _before_opener(match: re.Match[str]) -> str:
    """Break before a capital that only the start of a line explains: "completo Manejo de"."""
    before, word, goes_on = match[1], fold(match[2]), (match[3] or "").islower()
    if before.islower():
        opens = word in layout().openers or (goes_on and _starts_a_task(word))
    else:
        opens = goes_on and word in layout().openers and not _may_end_a_title(before, word)
    is_lost = opens and _ends_a_thought(before) and (fold(before), word) not in spellings().pairs
    return before + "\n" if is_lost else match[0]


def _starts_a_task(word: str) -> bool:
    endings = (grammar(language).endings.line_start for language in LANGUAGES)
    has_ending = len(word) >= _SHORTEST_TASK and any(map(word.endswith, endings))
    return has_ending or word.removesuffix("s") in layout().verbs


def _may_end_a_title(before: str, word: str) -> bool:
    """True in "Sales Experience is preferred"."""
    return (fold(before), word) in layout().headings or word in grammar("en").signals.in_titles


def _ends_a_thought(word: str) -> bool:
    cues = (grammar(language).cues.get((fold(word),)) for language in LANGUAGES)
    leads_on = any(cue and cue.role in _LEADING_ON for cue in cues)
    return not leads_on and fold(word) not in stop_words()


def _before_dashes(line: str) -> str:
    """One dash joins two things ("Inglés - B2"); several, or one after a colon, make a list."""
    if line.startswith("-") and not line.startswith("- ") and len(_GLUED_DASH.findall(line)) > 1:
        return _GLUED_DASH.sub("\n", line)
    is_list = len(_DASH.findall(line)) + line.startswith("-") > 2 or ": -" in line
    return _DASH.sub("\n", line) if is_list else line
