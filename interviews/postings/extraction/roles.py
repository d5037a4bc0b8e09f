"""The parts of a posting, and the parts that words play in its sentences."""

from enum import StrEnum, auto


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


CONTENT = frozenset(
    (Role.SKILL, Role.WORD, Role.GENERIC, Role.VERB, Role.JOB, Role.TERMS, Role.SECTOR)
)
