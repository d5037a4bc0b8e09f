"""The headings, cues and word classes of each language, read from `data/` and folded."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from skillmemory.language.folding import fold, words
from skillmemory.language.inflection import singular, stem
from skillmemory.language.levels import CEFR_LEVELS
from skillmemory.language.vocabulary import LANGUAGES, Phrase, read_yaml, vocabulary

_LONGEST_ROOT = 5
_CHOICE = re.compile(r"\(([^()]*)\)")


class Section(StrEnum):
    """`OPEN` is text under no heading, or under one that says nothing about it."""

    REQUIRED = auto()
    PREFERRED = auto()
    DUTY = auto()
    OPEN = auto()
    BLURB = auto()
    OFFER = auto()


class Role(StrEnum):
    """The part that a word or a phrase plays in a sentence."""

    # What names are made of.
    SKILL = auto()
    WORD = auto()
    GENERIC = auto()
    VERB = auto()
    JOB = auto()
    TERMS = auto()
    SECTOR = auto()
    FILLER = auto()
    LINK = auto()
    PREPOSITION = auto()
    # What says how much the names around it are wanted.
    REQUIRED = auto()
    PREFERRED = auto()
    DUTY = auto()
    SEEKING = auto()
    DENIAL = auto()
    WAIVER = auto()
    BLURB = auto()
    OFFER = auto()
    # What introduces or qualifies a name.
    LEAD = auto()
    AS_JOB = auto()
    LEVEL = auto()
    DEGREE = auto()
    NUMBER = auto()
    YEARS = auto()
    MONTHS = auto()
    # What stands between names.
    AND = auto()
    OR = auto()
    EXAMPLE = auto()
    INCLUDING = auto()
    ANY_OF = auto()
    SIMILAR = auto()
    CONTRAST = auto()
    STOP = auto()
    COMMA = auto()
    SLASH = auto()
    COLON = auto()
    SEMICOLON = auto()
    OPEN = auto()
    CLOSE = auto()


@dataclass(frozen=True, slots=True)
class Cue:
    """`value` is a level, a degree's ISCED level or a number."""

    role: Role
    value: str = ""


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
    task_endings: tuple[str, ...]
    infinitive_endings: tuple[str, ...]
    finite_endings: tuple[str, ...]
    adverb_endings: tuple[str, ...]
    adjective_endings: tuple[str, ...]
    containers: frozenset[str]
    trait_endings: tuple[str, ...]
    empty_heads: frozenset[str]
    knowing: frozenset[str]
    first_person: frozenset[str]
    study_label: str
    licence_label: str

    @property
    def is_head_first(self) -> bool:
        return self.language == "es"

    def role_of(self, word: str) -> Role:
        """The role of a folded word that is neither a cue nor a skill."""
        return _role_of(word, self)

    def is_infinitive(self, word: str) -> bool:
        return word.endswith(self.infinitive_endings) and self.role_of(word) is Role.WORD

    def is_task(self, word: str) -> bool:
        """True of a verb, and of a noun made from one."""
        is_noun = word.endswith(self.task_endings)
        return is_noun or self.role_of(word) is Role.VERB or self.is_infinitive(word)

    def is_light_verb(self, word: str) -> bool:
        is_verb = self.role_of(word) is Role.VERB or self.is_infinitive(word)
        return is_verb and stem(word, self.language) in self.light_verb_stems


@lru_cache(maxsize=50_000)
def _role_of(word: str, grammar: Grammar) -> Role:
    if role := grammar.word_roles.get(singular(word, grammar.language)):
        return role
    if len(word) > _LONGEST_ROOT and word.endswith(grammar.adverb_endings):
        return Role.FILLER
    if len(word) > _LONGEST_ROOT and word.endswith(grammar.finite_endings):
        return Role.STOP
    is_verb = word.endswith(("ing", "ed")) and stem(word, grammar.language) in grammar.verb_stems
    return Role.VERB if is_verb else Role.WORD


@dataclass(frozen=True)
class Layout:
    """What gives a posting its shape, in every language at once."""

    headings: Mapping[Phrase, Section]
    heading_words: Mapping[Phrase, Section]
    title_words: Mapping[Phrase, Section]
    fields: frozenset[Phrase]
    title_fields: frozenset[Phrase]
    company_fields: frozenset[Phrase]
    abbreviations: frozenset[str]
    openers: frozenset[str]
    verbs: frozenset[str]


@cache
def grammar(language: str) -> Grammar:
    data = _read(language)
    cues = _borrowed_cues(language) | _cues(language)
    return Grammar(
        language=language,
        cues=cues,
        cue_prefixes=frozenset(cue[:size] for cue in cues for size in range(1, len(cue) + 1)),
        language_levels={
            **vocabulary(language).language_levels,
            **{(level + plus,): level.value for level in CEFR_LEVELS for plus in ("", "+")},
        },
        word_roles={word: Role(role) for word, role in _by_word(data["words"], language).items()},
        verb_stems=frozenset(stem(verb, language) for verb in data["words"]["verb"]),
        light_verb_stems=frozenset(stem(verb, language) for verb in data["light_verbs"]),
        kind_words=_by_word(data["kind_words"], language),
        task_endings=tuple(data["task_endings"]),
        infinitive_endings=tuple(data.get("infinitive_endings", ())),
        finite_endings=tuple(map(fold, data.get("finite_endings", ()))),
        adverb_endings=tuple(data["adverb_endings"]),
        adjective_endings=tuple(data["adjective_endings"]),
        containers=frozenset(map(fold, data["containers"])),
        first_person=frozenset(data["first_person"]),
        trait_endings=tuple(data.get("trait_endings", ())),
        empty_heads=frozenset(data.get("empty_heads", ())),
        knowing=frozenset(data["knowing"]),
        study_label=data["study_label"],
        licence_label=data["licence_label"],
    )


@cache
def layout() -> Layout:
    files = [_read(language) for language in LANGUAGES]

    def entries(name: str) -> list[str]:
        return [entry for data in files for entry in data[name]]

    def sections(name: str) -> dict[Phrase, Section]:
        return {
            phrase: Section(section)
            for data in files
            for section, patterns in data[name].items()
            for phrase in _phrases(patterns)
        }

    return Layout(
        headings=sections("headings"),
        heading_words=sections("heading_words"),
        title_words=sections("title_words"),
        fields=frozenset(_phrases(entries("fields"))),
        title_fields=frozenset(_phrases(entries("title_fields"))),
        company_fields=frozenset(_phrases(entries("company_fields"))),
        abbreviations=frozenset(map(fold, entries("abbreviations"))),
        openers=frozenset(map(fold, entries("openers"))),
        verbs=frozenset(verb for data in files for verb in data["words"]["verb"]),
    )


@cache
def _read(language: str) -> Any:
    return read_yaml(Path(__file__).parent / "data" / f"{language}.yaml")


@cache
def _cues(language: str) -> dict[Phrase, Cue]:
    data = _read(language)
    cues = {(word,): Cue(Role.NUMBER, number) for word, number in data["numbers"].items()}
    for role, patterns in reversed(data["cues"].items()):
        cues |= dict.fromkeys(_phrases(patterns), Cue(Role(role)))
    for level, patterns in data["degrees"].items():
        cues |= dict.fromkeys(_phrases(patterns), Cue(Role.DEGREE, level))
    levels = vocabulary(language).levels
    return cues | {phrase: Cue(Role.LEVEL, level) for phrase, level in levels.items()}


def _borrowed_cues(language: str) -> dict[Phrase, Cue]:
    """Postings mix languages, but one language's short words are the other's acronyms."""
    return {
        phrase: cue
        for other in LANGUAGES
        if other != language
        for phrase, cue in _cues(other).items()
        if len("".join(phrase)) > 6
    }


def _by_word(classes: Mapping[str, list[str]], language: str) -> dict[str, str]:
    return {
        singular(fold(word), language): name
        for name, members in reversed(list(classes.items()))
        for word in members
    }


def _phrases(patterns: Iterable[str]) -> Iterator[Phrase]:
    return (words(text) for pattern in patterns for text in _spell_out(pattern))


def _spell_out(pattern: str) -> Iterator[str]:
    if choice := _CHOICE.search(pattern):
        for option in choice[1].split("|"):
            yield from _spell_out(pattern[: choice.start()] + option + pattern[choice.end() :])
    else:
        yield pattern
