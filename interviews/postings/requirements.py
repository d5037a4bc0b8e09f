"""A person's own changes to what a posting requires."""

import re

from django.db import transaction
from django.db.models import F

from accounts.locking import lock_account
from accounts.models import User
from interviews.postings.models import Posting, Requirement
from interviews.postings.settling import counted_in, for_relinking, settle
from skillmemory.language.typed import one_line
from skillmemory.taxonomy.identity import Identifier
from skillmemory.taxonomy.kinds import Kind


@transaction.atomic
def add_requirement(posting: Posting, wording: str) -> None:
    lock_account(posting.owner)
    settle(posting.owner, posting.requirements.all())
    wording, identifier = one_line(wording), Identifier(posting.owner)
    matched = identifier.match(wording, Kind.PRACTICE)
    place = re.search(rf"(?<!\w){re.escape(wording)}(?!\w)", posting.text, re.IGNORECASE)
    # After a merge, several rows may name the skill.
    rows = posting.requirements.filter(matched_skill=matched.skill_id)
    if not rows.update(is_added=True, is_dismissed=False, level=matched.level or F("level")):
        posting.requirements.create(
            is_added=True,
            matched_skill_id=matched.skill_id,
            skill_id=identifier.corrected(matched.skill_id, wording, is_sample=posting.is_sample),
            text=wording,
            level=matched.level,
            start=place.start() if place else 0,
            end=place.end() if place else 0,
        )


def dismiss(requirement: Requirement) -> None:
    _change(requirement, is_dismissed=True)


def ask_about(requirement: Requirement) -> None:
    """For one that was set aside."""
    _change(requirement, is_added=True)


def reject_evidence(requirement: Requirement) -> None:
    """The line of the CV that was taken to cover it does not."""
    _change(requirement, rejected_line=requirement.evidence.line)


def restore(requirement: Requirement) -> None:
    _change(requirement, is_dismissed=False, rejected_line="")


def apply_corrections(owner: User) -> None:
    """Re-link every posting after a "Same skill" or a "Not the same skill"."""
    identifier = Identifier(owner)
    changed = []
    for row in for_relinking(Requirement.objects.filter(posting__owner=owner)):
        is_sample = row.posting.is_sample
        corrected = identifier.corrected(row.matched_skill_id, row.text, is_sample=is_sample)
        if corrected != row.skill_id:
            row.skill_id = corrected
            changed.append(row)
    Requirement.objects.bulk_update(changed, ["skill"])


def _change(requirement: Requirement, **fields: object) -> None:
    Requirement.objects.filter(pk=requirement.pk).update(**fields)
    owner = requirement.posting.owner
    settle(owner, counted_in(owner.postings.filter(pk=requirement.posting_id)))
