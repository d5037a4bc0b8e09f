"""The cues and word classes of each language, read from `data/` and folded."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from interviews.postings.extraction.layout import LISTS
from interviews.postings.extraction.layout import Layout as Layout
from interviews.postings.extraction.layout import layout as layout
from interviews.postings.extraction.roles import Role
from skillmemory.language.folding import fold
from skillmemory.language.inflection import singular, stem
from skillmemory.language.levels import CEFR_PHRASES
from skillmemory.language.vocabulary import LANGUAGES, Phrase, vocabulary
from skillmemory.language.word_lists import phrases_in

_LONGEST_ROOT = 5
_LONGEST_ACRONYM = 6

Words = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Cue:
    """`value` is a level, a degree's ISCED level or a number."""

    role: Role
    value: str = ""


@dataclass(frozen=True)
class Endings:
    """What the end of a word tells about it."""

    adjective: Words = ()
    adverb: Words = ()
    finite: Words = ()
    first_person: Words = ()
    gerund: Words = ()
    infinitive: Words = ()
    line_start: Words = ()
    relational: Words = ()
    task: Words = ()
    verb: Words = ()


@dataclass(frozen=True)
class Signals:
    """Words that single rules look for. `data/en.yaml` explains them."""

    ability: Words = ()
    after_a_cue: Words = ()
    age: Words = ()
    both: Words = ()
    containers: Words = ()
    copulas: Words = ()
    describing: Words = ()
    equivalent: Words = ()
    experience: Words = ()
    first_person: Words = ()
    having: Words = ()
    in_titles: Words = ()
    knowing: Words = ()
    loose_leads: Words = ()
    mastery: Words = ()
    means: Words = ()
    nor: Words = ()
    pronouns: Words = ()
    purpose: Words = ()


@dataclass(frozen=True, eq=False)
class Grammar:
    """How one language words a posting."""

    language: str
    cues: Mapping[Phrase, Cue]
    cue_prefixes: frozenset[Phrase]
    language_levels: Mapping[Phrase, str]
    word_roles: Mapping[str, Role]
    verb_stems: frozenset[str]
    light_verb_stems: frozenset[str]
    kind_words: Mapping[str, str]
    small_print: frozenset[Phrase]
    endings: Endings
    signals: Signals
    study_label: str
    licence_label: str

    @property
    def is_head_first(self) -> bool:
        return self.language == "es"

    def role_of(self, word: str) -> Role:
        """The role of a folded word that is neither a cue nor a skill."""
        return _role_of(word, self)

    def cues_in(self, spelt: Phrase) -> Iterator[Cue]:
        for start in range(len(spelt)):
            end = start + 1
            while end <= len(spelt) and spelt[start:end] in self.cue_prefixes:
                if cue := self.cues.get(spelt[start:end]):
                    yield cue
                end += 1

    def is_infinitive(self, word: str) -> bool:
        return word.endswith(self.endings.infinitive) and self.role_of(word) is Role.WORD

    def is_task(self, word: str) -> bool:
        """True of a verb, and of a noun made from one."""
        is_noun = word.endswith(self.endings.task)
        return is_noun or self.role_of(word) is Role.VERB or self.is_infinitive(word)

    def is_dependent(self, word: str) -> bool:
        """True of an adjective or a verb, which needs a noun to mean anything."""
        return word.endswith(self.endings.adjective) or self.is_infinitive(word)

    def is_light_verb(self, word: str) -> bool:
        is_verb = self.role_of(word) is Role.VERB or self.is_infinitive(word)
        return is_verb and stem(word, self.language) in self.light_verb_stems


@lru_cache(maxsize=50_000)
def _role_of(word: str, grammar: Grammar) -> Role:
    if role := grammar.word_roles.get(singular(word, grammar.language)):
        return role
    if len(word) > _LONGEST_ROOT and word.endswith(grammar.endings.adverb):
        return Role.FILLER
    if len(word) > _LONGEST_ROOT and word.endswith(grammar.endings.finite):
        return Role.STOP
    is_verb = word.endswith(("ing", "ed")) and stem(word, grammar.language) in grammar.verb_stems
    return Role.VERB if is_verb else Role.WORD


@cache
def grammar(language: str) -> Grammar:
    data = LISTS.lists_of(language)
    cues = _borrowed_cues(language) | _cues(language)
    return Grammar(
        language=language,
        cues=cues,
        cue_prefixes=frozenset(cue[:size] for cue in cues for size in range(1, len(cue) + 1)),
        language_levels={**vocabulary(language).language_levels, **CEFR_PHRASES},
        word_roles={word: Role(role) for word, role in _by_word(data["words"], language).items()},
        verb_stems=frozenset(stem(verb, language) for verb in data["words"]["verb"]),
        light_verb_stems=frozenset(stem(verb, language) for verb in data["light_verbs"]),
        kind_words=_by_word(data["kind_words"], language),
        small_print=LISTS.phrases("small_print", language),
        endings=Endings(**_folded(data["endings"])),
        signals=Signals(**_folded(data["signals"])),
        study_label=data["study_label"],
        licence_label=data["licence_label"],
    )


@cache
def _cues(language: str) -> dict[Phrase, Cue]:
    data = LISTS.lists_of(language)
    cues: dict[Phrase, Cue] = {}
    for role, patterns in reversed(data["cues"].items()):
        cues |= dict.fromkeys(phrases_in(patterns), Cue(Role(role)))
    for level, patterns in data["degrees"].items():
        cues |= dict.fromkeys(phrases_in(patterns), Cue(Role.DEGREE, level))
    # "Un" stays an article, and still counts in "un año".
    for word, number in data["numbers"].items():
        cues[word,] = Cue(cues.get((word,), Cue(Role.NUMBER)).role, number)
    levels = vocabulary(language).levels
    return cues | {phrase: Cue(Role.LEVEL, level) for phrase, level in levels.items()}


def _borrowed_cues(language: str) -> dict[Phrase, Cue]:
    """Postings mix languages, but one language's short words are the other's acronyms."""
    return {
        phrase: cue
        for other in LANGUAGES
        if other != language
        for phrase, cue in _cues(other).items()
        if len("".join(phrase)) > _LONGEST_ACRONYM
    }


def _folded(lists: Mapping[str, list[str]]) -> dict[str, Words]:
    return {name: tuple(map(fold, members)) for name, members in lists.items()}


def _by_word(classes: Mapping[str, list[str]], language: str) -> dict[str, str]:
    return {
        singular(fold(word), language): name
        for name, members in reversed(list(classes.items()))
        for word in members
    }
