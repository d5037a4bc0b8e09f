"""The lines of a CV that a person can point at, and what they have said of them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime

from interviews.coverage.levels import is_enough
from interviews.coverage.passages import Passage, read_passages
from interviews.coverage.roles import read_roles
from interviews.cvs.models import CV
from interviews.models import LineRuling
from interviews.postings.models import Requirement
from skillmemory.language import embedder
from skillmemory.language.folding import words
from skillmemory.language.levels import rank
from skillmemory.taxonomy.caching import per_lexicon
from skillmemory.taxonomy.catalogue import current_lexicon
from skillmemory.taxonomy.kinds import Kind
from skillmemory.taxonomy.lexicon import Lexicon

GUESSES = 5
_MOST_COMPARED = 200
_FEWEST_WORDS = 4
_CVS_KEPT = 64


class LineRulings:
    """Those that hold for a CV. What is said of one skill goes for its whole topic."""

    def __init__(self, cv: CV, lexicon: Lexicon) -> None:
        self._cv, self._lexicon = cv, lexicon
        self._by_skill: dict[int, list[LineRuling]] = defaultdict(list)
        for ruling in LineRuling.objects.filter(owner=cv.owner_id, is_sample=cv.is_sample):
            for skill_id in lexicon.topic_of(ruling.skill_id):
                self._by_skill[skill_id].append(ruling)

    def proof(self, wanted: Requirement) -> Passage | None:
        """The line that the person pointed at, unless this job asks for a higher level."""
        concept = self._lexicon.concepts.get(wanted.skill_id)
        is_easy = is_enough("", wanted.level, concept.kind if concept else Kind.PRACTICE)
        for ruling in self._by_skill.get(wanted.skill_id, ()):
            is_high_enough = is_easy or rank(ruling.level) >= rank(wanted.level)
            lines = _passages(self._lexicon, self._cv, self._cv.updated_at)
            if ruling.shows and is_high_enough and (line := lines.get(words(ruling.line))):
                return line
        return None

    def shows(self, skill_id: int, line: str) -> bool | None:
        """None if the person has not said."""
        said = self._by_skill.get(skill_id, ())
        return next((ruling.shows for ruling in said if words(ruling.line) == words(line)), None)


def lines_of(cv: CV) -> list[str]:
    return [passage.quote for passage in _passages(current_lexicon(), cv, cv.updated_at).values()]


def find_line(cv: CV, line: str) -> Passage | None:
    """Whatever its bullet, case and punctuation, which differ between two files of one CV."""
    return _passages(current_lexicon(), cv, cv.updated_at).get(words(line))


def best_guesses(cv: CV, wanted: Requirement, nearest: Sequence[str]) -> list[str]:
    """`nearest` is what the reading of the CV found. The others are the closest in meaning."""
    # A name or an address is close to anything, for want of a meaning.
    lines = [line for line in lines_of(cv) if _tells_something(line)][:_MOST_COMPARED]
    vectors = embedder.embed([wanted.text, wanted.skill.name, *lines])
    closeness = (vectors[2:] @ vectors[:2].T).sum(axis=1)
    found = [passage.quote for line in nearest if (passage := find_line(cv, line))]
    return list(dict.fromkeys([*found, *(lines[row] for row in (-closeness).argsort())]))[:GUESSES]


def _tells_something(line: str) -> bool:
    return len(line.split()) >= _FEWEST_WORDS and "@" not in line


@per_lexicon(_CVS_KEPT)
def _passages(lexicon: Lexicon, cv: CV, edition: datetime) -> Mapping[tuple[str, ...], Passage]:
    found: dict[tuple[str, ...], Passage] = {}
    for passage in read_passages(cv.text, cv.resume, read_roles(cv.resume)):
        if passage.section != "heading" and (spelt := words(passage.quote)):
            found.setdefault(spelt, passage)
    return found
