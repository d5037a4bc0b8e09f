"""Cut a CV into the lines and sentences that can be quoted, each with its section and role."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from interviews.coverage.levels import is_only_a_level
from interviews.coverage.licences import is_only_classes
from interviews.coverage.names import without_names
from interviews.coverage.roles import Role, RoleTracker
from interviews.coverage.vocabulary import meanings, phrases
from interviews.cvs.reading.schema import Record
from interviews.cvs.reading.vocabulary import meanings as cv_meanings
from skillmemory.language.folding import words
from skillmemory.language.sentences import Sentence
from skillmemory.language.splitting import sentence_spans
from skillmemory.language.tongues import language_of

_SECTIONS_WITHOUT_ROLES = ("skills", "languages", "interests", "references", "plans")
_IDENTIFYING_FIELDS = {"education": "studyType", "interests": "name", "references": "reference"}
_LONGEST_QUOTED_LINE = 200
_LINE = re.compile(r"[^\s•*–—-][^\n]*")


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
        if section in _SECTIONS_WITHOUT_ROLES and tracker.starts_a_role(line, next_line):
            section = "work"
        role = None if section in _SECTIONS_WITHOUT_ROLES else tracker.role_of(line, next_line)
        place = "heading" if heading else "work" if role else section or _filed_under(line, resume)
        for start, end in sentence_spans(line, 0, len(line)):
            part = line[start:end]
            label, colon, _ = part.partition(":")
            sentence = Sentence(without_names(part, names), language_of(part, usual_language))
            quote = line if len(line) <= _LONGEST_QUOTED_LINE else part
            labelled = _section_of(label) if colon else ""
            passages.append(Passage(part, quote, labelled or place, role, sentence))
    return passages


def _lines(text: str) -> list[str]:
    """A level or a licence class on a line of its own stays with the line above."""
    spans: list[tuple[int, int]] = []
    for line in _LINE.finditer(text):
        is_a_rest = spans and (is_only_a_level(line[0]) or is_only_classes(line[0]))
        start = spans.pop()[0] if is_a_rest else line.start()
        spans.append((start, line.end()))
    return [text[start:end].rstrip() for start, end in spans]


def _section_of(heading: str) -> str:
    spelt = words(heading.replace("&", " and "))
    if spelt in phrases("licence_cues"):
        return ""
    own = meanings("headings").get(spelt)
    return own[0] if own else cv_meanings("headings").get(" ".join(spelt), "")


def _filed_under(line: str, resume: Record) -> str:
    """The section of a line in a CV that has no headings, such as an imported JSON Resume."""
    cells = line.split(" | ")
    for section, name in _IDENTIFYING_FIELDS.items():
        if any(entry.get(name) in cells for entry in resume.get(section, ())):
            return section
    return ""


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
