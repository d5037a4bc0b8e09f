"""How much a word tells: less, the more skills have it in a label."""

from collections import Counter
from math import log

from skillmemory.language.folding import words
from skillmemory.language.vocabulary import LANGUAGES
from skillmemory.taxonomy.caching import lexicon_index
from skillmemory.taxonomy.deeds import root
from skillmemory.taxonomy.lexicon import Lexicon

_COMMONEST = 1000


def rarity(lexicon: Lexicon, word_root: str, language: str) -> float:
    """Up to 1, for a word that at most one skill has."""
    count = _counts(lexicon, language).get(word_root, 1)
    return 1 - log(count) / log(max(_COMMONEST, 2 * count))


def _count_roots(lexicon: Lexicon, language: str) -> Counter[str]:
    counts: Counter[str] = Counter()
    for concept in lexicon.concepts.values():
        labels = " ".join(name.text for name in concept.names if name.language == language)
        counts.update({root(word, language) for word in words(labels)})
    return counts


_counts = lexicon_index(_count_roots, [(language,) for language in LANGUAGES])
