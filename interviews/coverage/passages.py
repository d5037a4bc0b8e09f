"""Cut a CV into the lines and sentences that can be quoted, each with its section and role."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from interviews.coverage.levels import is_only_a_level
from interviews.coverage.names import without_names
from interviews.coverage.roles import Role, RoleTracker
from interviews.coverage.sentences import Sentence
from interviews.coverage.tongues import language_of
from interviews.coverage.vocabulary import meanings, terms
from interviews.cvs.reading.schema import Record
from interviews.cvs.reading.vocabulary import meanings as cv_meanings
from skillmemory.language.folding import words

_LONGEST_QUOTED_LINE = 200
_LONGEST_SENTENCE = 600
_LINE = re.compile(r"[^\s•*–—-][^\n]*")
_FULL_STOP = re.compile(r"(\w+)[)\"”]?[.!?]+\s+(?=[^\W\d]|[¿¡])")
_CHUNK = re.compile(rf"\S.{{0,{_LONGEST_SENTENCE}}}(?:$|[;,]\s)|\S.{{0,{_LONGEST_SENTENCE}}}", re.S)


@dataclass(frozen=True, eq=False)
class Passage:
    """`text` is one sentence as written, and `quote` is it or the short line that holds it."""

    text: str
    quote: str
    section: str
    role: Role | None
    sentence: Sentence = field(repr=False)

    @property
    def employer(self) -> str:
        return self.role.employer if self.role else ""


def read_passages(text: str, resume: Record, roles: Sequence[Role] = ()) -> list[Passage]:
    usual_language = language_of(text)
    names = _proper_names(resume, roles)
    tracker = RoleTracker(roles)
    lines = _lines(text)
    passages = []
    section = ""
    for line, next_line in zip(lines, [*lines[1:], ""], strict=False):
        if heading := _section_of(line):
            section = heading
            tracker.leave()
        role = tracker.role_of(line, next_line)
        for part in _sentences(line):
            label, colon, _ = part.partition(":")
            sentence = Sentence(without_names(part, names), language_of(part, usual_language))
            quote = line if len(line) <= _LONGEST_QUOTED_LINE else part
            own_section = (colon and _section_of(label)) or ("heading" if heading else section)
            passages.append(Passage(part, quote, own_section, role, sentence))
    return passages


def _lines(text: str) -> list[str]:
    """A level on a line of its own stays with the skill above it."""
    spans: list[tuple[int, int]] = []
    for line in _LINE.finditer(text):
        start = spans.pop()[0] if spans and is_only_a_level(line[0]) else line.start()
        spans.append((start, line.end()))
    return [text[start:end].rstrip() for start, end in spans]


def _sentences(line: str) -> Iterator[str]:
    start = 0
    for stop in _FULL_STOP.finditer(line):
        is_short_form = len(stop[1]) == 1 or stop[1].lower() in terms("abbreviations")
        if not is_short_form:
            yield from _chunks(line[start : stop.end()])
            start = stop.end()
    yield from _chunks(line[start:])


def _chunks(sentence: str) -> list[str]:
    return [chunk.strip() for chunk in _CHUNK.findall(sentence)]


def _section_of(heading: str) -> str:
    spelt = words(heading.replace("&", " and "))
    own = meanings("headings").get(spelt)
    return own[0] if own else cv_meanings("headings").get(" ".join(spelt), "")


def _proper_names(resume: Record, roles: Sequence[Role]) -> set[str]:
    # In a fragment with no contact details or roles, the "name" is only its first words.
    basics = resume.get("basics", {})
    is_whole = roles or basics.keys() & {"email", "phone"}
    names = {
        basics.get("name", "") if is_whole else "",
        *(role.employer for role in roles),
        *(study.get("institution", "") for study in resume.get("education", ())),
        *(reference.get("name", "") for reference in resume.get("references", ())),
    }
    return names - {""}
