"""Say what memory would do with two terms: pre-fill, suggest, or neither."""

from dataclasses import dataclass
from enum import StrEnum
from uuid import uuid4

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Refusal
from skillmemory.language.typed import one_line
from skillmemory.taxonomy.identity import Identified, Identifier
from skillmemory.taxonomy.lexicon import How
from skillmemory.taxonomy.models import Skill
from skillmemory.taxonomy.relations import relations


class Verdict(StrEnum):
    SAME = "same"
    RELATED = "related"
    DIFFERENT = "different"


@dataclass(frozen=True)
class Match:
    verdict: Verdict
    reason: str


@transaction.atomic
def compare(remembered: str, wanted: str) -> Match:
    """Runs the real look-ups for a newcomer, and rolls them back."""
    identifier = Identifier(User.objects.create_user(f"{uuid4().hex}@example.invalid"))
    try:
        return _compare(identifier, remembered, wanted)
    except Refusal as refusal:
        return Match(Verdict.DIFFERENT, str(refusal))
    finally:
        transaction.set_rollback(True)


def _compare(identifier: Identifier, remembered: str, wanted: str) -> Match:
    remembered, wanted = one_line(remembered), one_line(wanted)
    first, second = identifier.identify(remembered), identifier.identify(wanted)
    skills = Skill.objects.defer("vector").in_bulk([first.skill_id, second.skill_id])
    ours, theirs = skills[first.skill_id], skills[second.skill_id]
    names = {"remembered": ours.name, "wanted": theirs.name}
    if ours == theirs:
        steps = (_explain(remembered, first), _explain(wanted, second))
        both = _("Both name the skill “%(wanted)s”.") % names
        return Match(Verdict.SAME, " ".join(filter(None, (*steps, both))))
    if related := relations([theirs], [ours], identifier.lexicon).get(theirs.pk):
        reason = _("For “%(wanted)s”, memory suggests “%(remembered)s”, %(tie)s.")
        return Match(Verdict.RELATED, reason % {**names, "tie": related[0].tie.label})
    reason = _("“%(remembered)s” and “%(wanted)s” are neither linked nor close in meaning.")
    return Match(Verdict.DIFFERENT, reason % names)


def _explain(term: str, found: Identified) -> str:
    explanations = {
        How.INFLECTION: _("“%(term)s” is a form of “%(label)s”."),
        How.TYPO: _("“%(term)s” is a misspelling of “%(label)s”."),
        How.MEANING: _("“%(term)s” says the same as “%(label)s”, word for word."),
    }
    return explanations.get(found.how, "") % {"term": term, "label": found.label}
