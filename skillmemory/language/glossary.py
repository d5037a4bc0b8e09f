"""The bilingual glossary of trade words in `data/glossary/`.

Words are counterparts when they share a sense. Sharing is not transitive: "muelle" is a dock and
a spring, yet a dock is not a spring.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path

from skillmemory.language.folding import words
from skillmemory.language.phrases import content_words
from skillmemory.language.vocabulary import vocabulary
from skillmemory.language.word_forms import action_root, base_form

FOLDER = Path(__file__).parent / "data" / "glossary"


@dataclass(frozen=True)
class Sense:
    en: Sequence[str]
    es: Sequence[str]
    is_activity: bool


class Glossary:
    def __init__(self, senses: Sequence[Sense]) -> None:
        self._activities = {number for number, sense in enumerate(senses) if sense.is_activity}
        self._by_form: dict[tuple[str, str], set[int]] = defaultdict(set)
        self._by_root: dict[tuple[str, str], set[int]] = defaultdict(set)
        for number, sense in enumerate(senses):
            for language, texts in (("en", sense.en), ("es", sense.es)):
                for text in texts:
                    self._add(words(text), language, number)

    def senses(self, content: Sequence[str], language: str) -> frozenset[int]:
        """Those of a word or a fixed phrase or, failing that, of another form of the action."""
        listed = self._by_form.get((language, _form(content, language)))
        if not listed and len(content) == 1:
            listed = self._by_root.get((language, action_root(content[0], language)))
        return frozenset(listed or ())

    def lists(self, word: str, language: str) -> bool:
        return (language, base_form(word, language)) in self._by_form

    def root(self, word: str, language: str) -> str:
        """The word's action root, unless it only looks like an action: "mercado", "ceiling"."""
        senses = self.senses([word], language)
        return "" if senses and not senses & self._activities else action_root(word, language)

    def names_activity(self, word: str, language: str) -> bool:
        return bool(self.senses([word], language) & self._activities or self.root(word, language))

    def _add(self, spelt: Sequence[str], language: str, sense: int) -> None:
        content = content_words(spelt)
        # "Line" alone does not mean "en línea", nor "medida" "a medida".
        if len(content) == 1 < len(spelt):
            content = list(spelt)
        self._by_form[language, _form(content, language)].add(sense)
        if language == "en":
            self._by_form[language, _form([*content[:-1], _plural(content[-1])], "en")].add(sense)
        is_verb = sense in self._activities and len(content) == 1
        if is_verb and (root := action_root(content[0], language) or _root(content[0], language)):
            self._by_root[language, root].add(sense)


@cache
def glossary() -> Glossary:
    return Glossary([sense for path in sorted(FOLDER.glob("*.txt")) for sense in read_senses(path)])


def read_senses(path: Path) -> Iterator[Sense]:
    for line in path.read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            english, spanish = line.split(" = ")
            for en, es in product(english.split("; "), spanish.split("; ")):
                yield Sense(en.split(", "), es.split(", "), is_activity=path.stem == "activities")


def _form(content: Sequence[str], language: str) -> str:
    return "".join(base_form(word, language) for word in content)


def _plural(word: str) -> str:
    """Needed where `singular` cannot undo it: "lenses", "tomatoes", "cookies"."""
    plural = word + ("es" if word.endswith(("s", "o")) else "s")
    return word if plural in vocabulary("en").fixed_forms else plural


def _root(word: str, language: str) -> str:
    """The root of an action that is written without an ending: "repair", "poda"."""
    return word.removesuffix("e") if language == "en" else word[:-1] + "a"
