"""Where people corrected the reading of a posting or a CV, as counts that name nobody."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, cast

from django.db import models
from django.dispatch import Signal
from django.utils.translation import gettext_lazy as _

from accounts.languages import current_language
from skillmemory.language.folding import label_key
from skillmemory.language.wrappers import unwrap
from skillmemory.taxonomy.catalogue import current_lexicon
from skillmemory.taxonomy.curation.privacy import fewest_people

# A receiver returns `Report`s.
gathering_reports = Signal()


class Fault(models.TextChoices):
    NO_REQUIREMENT = "no_requirement", _("Not a requirement")
    SHOWN = "shown", _("My CV shows this")
    NOT_SHOWN = "not_shown", _("My CV does not show this")


class Report(NamedTuple):
    fault: Fault
    owner_id: int
    skill_id: int | None
    wording: str


@dataclass(frozen=True)
class Misreading:
    """`skill_id` is that of a shared skill, if the wording names one."""

    fault: Fault
    name: str
    skill_id: int | None
    people: int


def misreadings() -> list[Misreading]:
    """Those that enough people share, the most frequent first."""
    concepts = current_lexicon().concepts
    owners, names = defaultdict(set), {}
    for _receiver, reports in gathering_reports.send(Report):
        for fault, owner_id, skill_id, wording in cast(Iterable[Report], reports):
            concept = concepts.get(skill_id) if skill_id else None
            # A label is what misleads in a posting, and the skill's deeds are in a CV.
            is_about_words = fault == Fault.NO_REQUIREMENT
            name = concept.name(current_language()) if concept and not is_about_words else ""
            name = name or unwrap(wording).text
            key = fault, label_key(name), concept.id if concept else None
            owners[key].add(owner_id)
            names[key] = name
    fewest = fewest_people()
    found = (Misreading(key[0], names[key], key[2], len(them)) for key, them in owners.items())
    return sorted((m for m in found if m.people >= fewest), key=lambda m: (-m.people, m.name))
