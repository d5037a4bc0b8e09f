"""The one box in which a form-based tool lets a person describe an entry."""

import re

from interviews.documents.lines import BULLETS, split_bullet

from ..schema import Record

DESCRIPTION_FIELDS = {
    "work": ("summary", "highlights"),
    "volunteer": ("summary", "highlights"),
    "projects": ("description", "highlights"),
    "education": ("courses", "courses"),
}
# LinkedIn's export turns each line break into two spaces, or into nothing before a bullet.
_LOST_BREAK = re.compile(rf" {{2,}}(?=[^\sa-z])|(?=[{BULLETS}] )|(?<=[.;]) (?=[-*] )")


def _lines(description: str) -> list[str]:
    return [
        line for line in map(str.strip, _LOST_BREAK.sub("\n", description).splitlines()) if line
    ]


def described(section: str, description: str) -> Record:
    """What comes before the first bullet introduces them. With no bullets, each line is one."""
    marked = [split_bullet(line) for line in _lines(description)]
    first = next((index for index, (is_bullet, _) in enumerate(marked) if is_bullet), 0)
    texts = [text for _, text in marked]
    prose, bullets = DESCRIPTION_FIELDS[section]
    return {prose: texts} if prose == bullets else {prose: texts[:first], bullets: texts[first:]}
