"""What a wanted skill is called on the CV."""

import re

from django.utils import translation

from interviews.gaps import Standing
from interviews.postings.models import Requirement
from interviews.tailoring.composing.brief import Brief
from skillmemory.language.folding import label_key, words
from skillmemory.language.levels import Level
from skillmemory.language.phrases import starts_with_verb
from skillmemory.taxonomy.kinds import PRODUCT_KINDS, Kind

_LONGEST_NAME_IN_WORDS = 5
# "must", or "ability to read and", just before the phrase.
_BEFORE_A_VERB = (
    r"\b(?:(?:able|ability|willing|willingness) to|must|will|should|can)(?: \w+(?:,? and|,? or|,))*"
)


def name_of(standing: Standing, brief: Brief) -> str:
    """The posting's own label where it reads as a name, or else the taxonomy's."""
    wanted = standing.requirement
    name = _postings_label(wanted, brief) or wanted.skill.name_in(brief.language)
    keeps_case = wanted.skill.kind in PRODUCT_KINDS or not name.split()[0].islower()
    return name if keeps_case else name[0].upper() + name[1:]


def has_a_name(standing: Standing, brief: Brief) -> bool:
    """A duty that the taxonomy does not know is only a phrase from the posting."""
    wanted = standing.requirement
    if not wanted.skill.owner_id or wanted.skill.kind in (Kind.LICENCE, Kind.LANGUAGE):
        return True
    language = brief.fit.posting.language or brief.language
    name = wanted.skill.name_in(language)
    return not (
        len(words(name)) > _LONGEST_NAME_IN_WORDS
        or starts_with_verb(name, language)
        or re.search(rf"(?i){_BEFORE_A_VERB} {re.escape(name)}", wanted.quote)
    )


def level_name(level: str, language: str) -> str:
    with translation.override(language):
        return str(Level(level).label)


def _postings_label(wanted: Requirement, brief: Brief) -> str:
    found = brief.lexicon.by_label(label_key(wanted.text))
    if not found or brief.fit.posting.language != brief.language:
        return ""
    concept, label = found
    is_a_name = not label.is_everyday and not starts_with_verb(label.text, brief.language)
    return label.text if concept.id == wanted.skill_id and is_a_name else ""
