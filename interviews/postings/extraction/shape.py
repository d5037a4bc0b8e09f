"""Cut a phrase down to the words that name something, and say whether they read as a name."""

import re
from itertools import pairwise

from interviews.postings.extraction.phrases import Phrase
from interviews.postings.extraction.reading import Reading
from interviews.postings.extraction.roles import CONTENT, Role
from interviews.postings.extraction.scope import Frame
from skillmemory.language.folding import words
from skillmemory.language.inflection import singular
from skillmemory.language.phrases import is_agent
from skillmemory.taxonomy.caching import lexicon_index
from skillmemory.taxonomy.kinds import Kind
from skillmemory.taxonomy.lexicon import Lexicon

MOST_WORDS = 5
_LONGEST_NAME = 120
_SHORTEST_GERUND = 8
_UNLIKELY = 0.3
_NOT_IN_A_NAME = re.compile(r"""[!?*'’"“”]|^\d\d|^[A-C][12]-""")


def core_of(phrase: Phrase, reading: Reading) -> range:
    """A phrase without a light verb before it or a long tail after. It may be empty."""
    places = phrase.places
    while places and _starts_emptily(places, reading):
        places = reading.trimmed(places[1:])
    places = _before_a_gerund(places, reading)
    if phrase.scope.frame is not Frame.LIST or len(places) >= MOST_WORDS:
        places = _as_tagged(places, reading)
    is_short = sum(piece.size for piece in reading.content(places)) <= MOST_WORDS
    return places if is_short else _before_the_tail(places, reading)


def is_well_formed(core: range, reading: Reading) -> bool:
    """False of words that run on past a name, or stop short of one."""
    if not is_clean(core, reading):
        return False
    if reading.grammar.is_head_first:
        return not _is_someone(core, reading)
    return len(core) == 1 or _ends_in_a_noun(core, reading)


def is_clean(places: range, reading: Reading) -> bool:
    written = reading.written(places)
    if not 1 < len(written) <= _LONGEST_NAME or _NOT_IN_A_NAME.search(written):
        return False
    return Role.NUMBER not in map(reading.role, places) and not reading.is_foreign


def is_a_fragment(places: range, reading: Reading) -> bool:
    """True of English words that stop at an adjective, or that run on into the next line."""
    if reading.grammar.is_head_first:
        return False
    content = reading.content(places)
    last = reading.written(places).lower()
    is_adjective = content[-1].role is not Role.SKILL and reading.grammar.is_dependent(last)
    if is_adjective and words(last)[-1] not in _nouns(reading.lexicon):
        return True
    spelt = [reading.text[piece.start : piece.end] for piece in content if not piece.concept]
    return any(left.islower() and right.istitle() for left, right in pairwise(spelt))


def _starts_emptily(places: range, reading: Reading) -> bool:
    first = reading.pieces[places.start]
    is_container = first.word in reading.grammar.signals.containers and len(places) > 2
    if is_container and reading.role(places.start + 1) is Role.LINK:
        return True
    return not first.concept and reading.grammar.is_light_verb(first.word)


def _before_a_gerund(places: range, reading: Reading) -> range:
    """A Spanish gerund starts another clause: "mejora del proyecto [recogiendo datos]"."""
    for place in places[1:]:
        piece = reading.pieces[place]
        is_long = piece.role is Role.WORD and len(piece.word) >= _SHORTEST_GERUND
        if is_long and piece.word.endswith(reading.grammar.endings.gerund):
            return reading.trimmed(range(places.start, place))
    return places


def _as_tagged(places: range, reading: Reading) -> range:
    """Without the words at either end that the tagger rules out, but never half of a noun."""
    odds = {place: reading.pieces[place].odds for place in places}
    kept = [place for place, each in odds.items() if each is None or each > _UNLIKELY]
    if not kept:
        return range(0)
    end = kept[-1] + 1
    while end in places and reading.role(end) in (Role.WORD, Role.GENERIC, Role.SKILL):
        end += 1
    return reading.trimmed(range(kept[0], end))


def _before_the_tail(places: range, reading: Reading) -> range:
    """Up to the last "of" or "de" that leaves a name of a few words."""
    end, named = places.start, 0
    for place in places:
        if reading.role(place) is Role.LINK and 2 <= named < MOST_WORDS:
            end = place
        named += reading.role(place) in CONTENT
    return reading.trimmed(range(places.start, end))


def _is_someone(core: range, reading: Reading) -> bool:
    """True of the trade in "se requiere tapicero con…", whether or not it is a known one."""
    is_cued = reading.role(core.start - 1) in (Role.REQUIRED, Role.SEEKING)
    is_described = reading.role(core.stop) in (Role.PREPOSITION, Role.STOP)
    return is_cued and is_described and is_agent(reading.head(core).word, reading.grammar.language)


def _ends_in_a_noun(core: range, reading: Reading) -> bool:
    first, *inner, last = reading.pieces[core.start : core.stop]
    grammar = reading.grammar
    if singular(last.word, grammar.language) in grammar.signals.empty_heads:
        return first.role is Role.VERB or _is_a_craft(core, reading)
    if last.role is not Role.SKILL and last.word.endswith((*grammar.endings.adjective, "ly")):
        return last.word in _nouns(reading.lexicon)
    if any(piece.role is Role.VERB and piece.word.endswith("s") for piece in inner):
        return first.role is Role.VERB
    if first.role is Role.VERB and last.role is Role.VERB:
        return last.word.endswith("s")
    # An article after the second word starts a second phrase, unless "of" ties the two.
    links = {piece.word for piece in inner if piece.role is Role.LINK}
    return "of" in links or all(piece.role is not Role.LINK for piece in inner[1:])


def _is_a_craft(core: range, reading: Reading) -> bool:
    """With no article, "stone setting" is an activity, unlike "a hospital setting"."""
    has_article = Role.LINK in map(reading.role, range(core.start))
    return reading.head(core).word.endswith("ing") and not has_article


@lexicon_index
def _nouns(lexicon: Lexicon) -> frozenset[str]:
    """A word that ends a longer label is a noun, whatever it looks like: "supply", "cable"."""
    return frozenset(
        words(name.text)[-1]
        for concept in lexicon.concepts.values()
        if concept.kind in (Kind.PRACTICE, Kind.EQUIPMENT, Kind.KNOWLEDGE)
        for name in concept.names
        if " " in name.text
    )
