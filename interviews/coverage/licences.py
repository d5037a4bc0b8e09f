"""Read lists of driving licence classes: "Permisos de conducir: B, C1 y C+E"."""

import re
from collections.abc import Iterator

from interviews.coverage.vocabulary import phrases, terms
from skillmemory.language.folding import label_key, words
from skillmemory.language.sentences import Sentence
from skillmemory.taxonomy.lexicon import Concept, Lexicon

_CLASS = re.compile(r"(?:AM|A[12]?|B1?|[CD]1?)(?: ?\+ ?E|E)?(?![\w+#])")


def is_only_classes(line: str) -> bool:
    rest, count = re.subn(rf"\b{_CLASS.pattern}", "", line)
    return bool(count) and _fillers().issuperset(words(rest))


def listed_classes(sentence: Sentence, lexicon: Lexicon) -> Iterator[tuple[range, Concept]]:
    for cue in sentence.find(phrases("licence_cues")):
        place = cue.stop
        while place < len(sentence):
            if match := _CLASS.match(sentence.text, sentence.tokens[place].start):
                span = sentence.places(*match.span())
                name = label_key(match[0])
                entry = lexicon.by_label(f"carnettipo{name}") or lexicon.by_label(f"carnet{name}")
                if entry:
                    yield span, entry[0]
                place = span.stop
            elif sentence.word(place) in _fillers():
                place += 1
            else:
                break


def _fillers() -> frozenset[str]:
    return terms("licence_fillers") | terms("conjunctions")
