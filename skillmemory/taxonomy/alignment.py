"""Decide whether two terms say the same, word for word.

Cosine similarity cannot: "B2B sales" and "B2C sales" are closer than "nóminas" and "payroll". So
every content word needs a counterpart, and the words must play the same parts in both terms.
"""

from collections.abc import Iterator, Sequence
from itertools import product

from skillmemory.language.acronyms import without_acronym
from skillmemory.language.folding import label_key
from skillmemory.language.terms import Term, parse
from skillmemory.language.vocabulary import Link
from skillmemory.taxonomy.caching import per_lexicon
from skillmemory.taxonomy.counterparts import Unit, are_counterparts, units
from skillmemory.taxonomy.lexicon import Concept, Lexicon

# The search is exponential in the worst case, and no skill has a longer name.
_MOST_WORDS = 8
_NO_SKILLS = Lexicon([])

Pair = tuple[Unit, Unit]


def says_the_same(first: str, second: str, lexicon: Lexicon | None = None) -> bool:
    """With a lexicon, the labels of one skill are counterparts too."""
    return label_key(first) == label_key(second) or bool(align(first, second, lexicon))


def label_that_says(term: str, concept: Concept, lexicon: Lexicon) -> str | None:
    """The first of a shared skill's labels that says the same as the term."""
    for name in concept.rewordable_names:
        pairs = align(term, name.text, lexicon)
        if pairs and not any(_means_otherwise(*pair, concept, lexicon) for pair in pairs):
            return name.text
    return None


def align(first: str, second: str, lexicon: Lexicon | None = None) -> Sequence[Pair]:
    """Each part of one term with its counterpart in the other, or nothing if any is left over."""
    lexicon = lexicon or _NO_SKILLS
    for (ours, our_units), (theirs, their_units) in product(
        _parsed(lexicon, first), _parsed(lexicon, second)
    ):
        for pairs in _pairings(our_units, their_units, 0, frozenset(range(len(theirs.words)))):
            if _has_context(pairs) and _plays_the_same_parts(ours, theirs, pairs):
                return pairs
    return ()


# An entry takes about 8 kB, in every process.
@per_lexicon(maxsize=1000)
def _parsed(lexicon: Lexicon, text: str) -> list[tuple[Term, Sequence[Unit]]]:
    terms = parse(without_acronym(text))
    return [(term, units(term, lexicon)) for term in terms if len(term.words) <= _MOST_WORDS]


def _pairings(
    ours: Sequence[Unit], theirs: Sequence[Unit], start: int, left: frozenset[int]
) -> Iterator[tuple[Pair, ...]]:
    """Each way to pair our words from `start` on with those of theirs that are `left`."""
    following = [unit for unit in ours if unit.places.start == start]
    if not following and not left:
        yield ()
    for unit, other in product(following, theirs):
        if left.issuperset(other.places) and are_counterparts(unit, other):
            for rest in _pairings(ours, theirs, unit.places.stop, left.difference(other.places)):
                yield (unit, other), *rest


def _means_otherwise(ours: Unit, theirs: Unit, concept: Concept, lexicon: Lexicon) -> bool:
    """Beside the label "food safety", the "seguridad" of its translation is not "security"."""
    if ours.language == theirs.language or ours.is_activity:
        return False
    meant = {
        sense
        for name in concept.names
        for term, parts in _parsed(lexicon, name.text)
        if term.language == ours.language
        for part in parts
        for sense in part.senses & theirs.senses
    }
    return bool(meant and ours.senses) and meant.isdisjoint(ours.senses)


def _has_context(pairs: Sequence[Pair]) -> bool:
    """On its own, "montaje" may be editing, assembly or installation."""
    (unit, other), *rest = pairs
    return bool(rest) or unit.text == other.text or max(len(unit.senses), len(other.senses)) <= 1


def _plays_the_same_parts(ours: Term, theirs: Term, pairs: Sequence[Pair]) -> bool:
    """False of "training management" and "management training"."""
    modifiers = [(unit, other) for unit, other in pairs if not (unit.is_head and other.is_head)]
    if len(modifiers) == len(pairs):
        return False
    links = [(unit.link, other.link) for unit, other in modifiers]
    if (Link.OF, Link.WITH) in links or (Link.WITH, Link.OF) in links:
        return False
    return _points_the_same_way(ours, theirs, links) and _keeps_order(ours, theirs, modifiers)


def _points_the_same_way(ours: Term, theirs: Term, links: Sequence[tuple[str, str]]) -> bool:
    """False of "English to Spanish" and "de español a inglés"."""
    our_goals = {place for place, (link, _) in enumerate(links) if link == Link.TO}
    their_goals = {place for place, (_, link) in enumerate(links) if link == Link.TO}
    must_agree = (our_goals and their_goals) or ours.has_direction or theirs.has_direction
    return not must_agree or our_goals == their_goals


def _keeps_order(ours: Term, theirs: Term, modifiers: Sequence[Pair]) -> bool:
    """In terms that are built alike, only order tells "oil pump repair" from "pump oil repair"."""
    links = [word.link for word in ours.words]
    is_built_alike = ours.language == theirs.language and links == [w.link for w in theirs.words]
    places = [other.places.start for _, other in modifiers]
    return not is_built_alike or Link.AND in links or places == sorted(places)
