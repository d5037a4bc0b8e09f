"""What a CV has to say about a requirement."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Evidence:
    """`line` is the CV's own words: the proof, or else the nearest thing to it, if any.

    What `is_likely` does not cover, and counts only once the person has confirmed it.
    """

    covers: bool
    line: str = ""
    employer: str = ""
    is_likely: bool = False


@dataclass(frozen=True, slots=True)
class ConditionCheck:
    """`met` is None when only the person can tell."""

    met: bool | None
    line: str = ""
