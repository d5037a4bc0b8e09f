"""What a long posting says that is not even worth setting aside: small print and fragments."""

from itertools import pairwise

from interviews.postings.extraction.cueing import is_cued
from interviews.postings.extraction.naming import Name
from interviews.postings.extraction.reading import Reading
from interviews.postings.extraction.roles import Section
from interviews.postings.extraction.shape import is_a_fragment
from interviews.postings.extraction.vocabulary import Grammar
from skillmemory.language.vocabulary import Phrase
from skillmemory.taxonomy.kinds import Kind

_SHORTEST = 9
_FIRST_WORDS = 4
_LEAST_SIGNS = 2


def is_noise(name: Name, section: Section, reading: Reading) -> bool:
    if reading.is_small_print:
        return not _outlives_small_print(name, reading)
    if name.concept or name.kind in (Kind.TRAIT, Kind.STUDY) or is_cued(name.phrase, reading):
        return False
    is_lone = len(name.places) == 1 and name.kind != Kind.TOOL and not name.phrase.is_listed
    is_unasked = section in (Section.OFFER, Section.BLURB)
    return is_lone or is_unasked or (name.kind != Kind.TOOL and is_a_fragment(name.places, reading))


def _outlives_small_print(name: Name, reading: Reading) -> bool:
    """True of the forklift in "must lift 50 pounds, stand all day and drive a forklift"."""
    if name.concept and name.kind in (Kind.LICENCE, Kind.LANGUAGE, Kind.EQUIPMENT):
        return True
    return reading.is_led(name.phrase.places) and is_cued(name.phrase, reading)


def is_small_print(spelt: Phrase, section: Section, grammar: Grammar) -> bool:
    """True of legal notices, physical demands and the hiring process, under whichever heading.

    It takes two signs, and they may be the job itself: "Run background checks on applicants".
    """
    if len(spelt) < _SHORTEST:
        return False
    leads = (*grammar.signals.knowing, *grammar.signals.experience)
    is_task = section is Section.DUTY and grammar.is_task(spelt[0].removesuffix("s"))
    if is_task or any(word in leads for word in spelt[:_FIRST_WORDS]):
        return False
    signs = grammar.small_print.intersection([*zip(spelt), *pairwise(spelt)])
    return len(signs) >= _LEAST_SIGNS
