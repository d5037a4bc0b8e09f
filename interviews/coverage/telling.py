"""The skills that a person claims in a story, with the level that it states for each."""

from collections.abc import Iterator, Mapping, Sequence

from interviews.coverage.passages import read_passages
from interviews.coverage.sightings import Statement
from interviews.coverage.tongues import language_of
from interviews.coverage.wordings import WordingIndex
from skillmemory.language.levels import rank
from skillmemory.taxonomy.lexicon import Lexicon


def levels_shown_in(story: str, lexicon: Lexicon, unlisted: Mapping[str, int]) -> dict[int, str]:
    """By skill id, the highest level stated or "". `unlisted` has ids for names that it lacks."""
    statements = [Statement(passage, lexicon) for passage in read_passages(story, {})]
    shown = list(_listed(statements, lexicon))
    index = WordingIndex(statements, language_of(story))
    for name, skill_id in unlisted.items():
        shown += [(skill_id, statement.level_of(span)) for statement, span in index.matches(name)]
    return dict(sorted(shown, key=lambda found: rank(found[1])))


def _listed(statements: Sequence[Statement], lexicon: Lexicon) -> Iterator[tuple[int, str]]:
    for seen in (sighting for statement in statements for sighting in statement.sightings):
        if seen.is_claimed:
            yield seen.concept.id, seen.level
            yield from ((implied.id, "") for implied in lexicon.implied_by(seen.concept))
