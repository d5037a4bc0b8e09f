"""Whatever in a CV speaks for a skill that it does not name: deeds, jobs held and shared words."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise, takewhile

from interviews.coverage.passages import Passage
from interviews.coverage.sightings import Statement
from interviews.coverage.vocabulary import terms
from skillmemory.language.folding import mentions, words
from skillmemory.language.likeness import cognates, equivalents
from skillmemory.language.sentences import Sentence, function_words, is_year, wrapper_words
from skillmemory.taxonomy.deeds import Roots, places_of, root, vocabulary_of
from skillmemory.taxonomy.kinds import Share
from skillmemory.taxonomy.lexicon import Concept, Lexicon, Occupation
from skillmemory.taxonomy.occupations import occupations_in
from skillmemory.taxonomy.rarity import rarity

_OPENING_LINES = 4
_LONGEST_HEADER, _LONGEST_TITLE = 25, 6
_NOT_JOBS = ("education", "certificates", "skills", "interests", "references", "plans")


@dataclass(frozen=True)
class Sign:
    strength: float
    passage: Passage | None = None


NO_SIGN = Sign(0)


class Signs:
    def __init__(self, statements: Sequence[Statement], lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        told = [each for each in statements if each.passage.section != "heading"]
        self._roots = {each: Roots(each.sentence.words, each.sentence.language) for each in told}
        self.opening = next(
            (
                each.passage
                for each in told
                if len(each.sentence) > _LONGEST_TITLE and each.passage.section
            ),
            None,
        )
        self.jobs: dict[Occupation, Passage] = {}
        for job, line in sorted(_jobs(told, lexicon), key=lambda held: held[1].role is None):
            self.jobs.setdefault(job, line)
        self._holders: dict[Hashable, dict[Passage, None]] = defaultdict(dict)
        for each in told:
            for place, word in enumerate(each.sentence.words):
                if word not in function_words() and each.claims([place]):
                    for key in _keys(word, each.sentence.language):
                        self._holders[key][each.passage] = None

    def deed(self, concept: Concept) -> Sign:
        """From 0 to 1. Rare words tell more, and so do words that stand together."""
        return strongest(
            Sign(self._strength(each.sentence, places), each.passage)
            for each, roots in self._roots.items()
            for places in places_of(self._lexicon, concept, roots)
            if each.claims(places)
        )

    def share(self, concept: Concept) -> tuple[str, Passage | None]:
        """How usual the skill is in the jobs held, and the line of the job where it is most so."""
        held = [
            (job.shares[concept.id], line)
            for job, line in self.jobs.items()
            if concept.id in job.shares
        ]
        return min(held, key=lambda each: Share.values.index(each[0]), default=("none", None))

    def overlap(self, wording: str, language: str) -> tuple[Sign, float]:
        """How much of a wording one sentence holds, and how much the whole CV, from 0 to 1."""
        weights = telling_words(wording, language, self._lexicon)
        held = [(self.holders(word, language), weight) for word, weight in weights.items()]
        return _fullest(held), sum(weight for lines, weight in held if lines)

    def echo(self, concept: Concept, language: str) -> Sign:
        """The weight of its labels' and deeds' words in the CV, with the line that has most."""
        shared = filter(self._holders.__contains__, vocabulary_of(self._lexicon, concept, language))
        weights = {each: rarity(self._lexicon, each, language) ** 3 for each in sorted(shared)}
        line = _fullest((self._holders[each], weight) for each, weight in weights.items())
        return Sign(sum(weights.values()), line.passage)

    def holders(self, word: str, language: str) -> dict[Passage, None]:
        return {p: None for key in _keys(word, language) for p in self._holders.get(key, ())}

    def _strength(self, sentence: Sentence, places: Sequence[int]) -> float:
        roots = (root(sentence.word(place), sentence.language) for place in places)
        told = sum(rarity(self._lexicon, each, sentence.language) for each in roots)
        closeness: float = (len(places) / (places[-1] - places[0] + 1)) ** 0.3
        return min(0.3 + told * closeness / 2, 1)


def strongest(signs: Iterable[Sign]) -> Sign:
    return max(signs, key=lambda sign: sign.strength, default=NO_SIGN)


def _fullest(words_held: Iterable[tuple[Iterable[Passage], float]]) -> Sign:
    """Each word is given as the lines that hold it, and its weight."""
    totals: dict[Passage, float] = defaultdict(float)
    for lines, weight in words_held:
        for line in lines:
            totals[line] += weight
    return strongest(Sign(total, line) for line, total in totals.items())


def telling_words(wording: str, language: str, lexicon: Lexicon) -> dict[str, float]:
    """Each with its part of the whole, which is larger for a rarer word."""
    spelt = [word for word in words(wording) if word not in function_words()]
    weights = {
        word: rarity(lexicon, root(word, language), language)
        for word in [word for word in spelt if word not in wrapper_words()] or spelt
    }
    return {word: weight / sum(weights.values()) for word, weight in weights.items()}


@lru_cache(maxsize=50_000)
def _keys(word: str, language: str) -> tuple[Hashable, ...]:
    keys = {root(word, language), *equivalents(word, language), *cognates(word, language, 6)}
    return tuple(sorted(keys, key=str))


def _jobs(
    statements: Sequence[Statement], lexicon: Lexicon
) -> Iterator[tuple[Occupation, Passage]]:
    """Titles are looked for in the lines themselves, since roles are often misread."""
    for number, each in enumerate(statements):
        if each.passage.section not in _NOT_JOBS:
            for title in _titles(each, is_opening=number < _OPENING_LINES):
                yield from ((job, each.passage) for job in occupations_in(lexicon, title))


def _titles(statement: Statement, *, is_opening: bool) -> Iterator[str]:
    """How each part of a role's header or a dated line starts, or the CV's opening lines."""
    sentence, role = statement.sentence, statement.passage.role
    if role and mentions(statement.passage.text, role.title):
        yield role.title
    is_dated = any(map(is_year, sentence.words)) and len(sentence) <= _LONGEST_HEADER
    parts = list(pairwise(sentence.phrase_starts))
    for start, stop in parts if is_dated else parts[: int(is_opening)]:
        first = range(start, min(stop, start + _LONGEST_TITLE))
        own = list(takewhile(lambda at: sentence.word(at) not in terms("before_a_setting"), first))
        if own and statement.claims(own):
            yield sentence.text[sentence.tokens[start].start : sentence.tokens[own[-1]].end]
