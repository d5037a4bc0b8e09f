"""A stored occupation in the shape of a bundled one, and a curator's changes to it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from skillmemory.taxonomy.announcing import announce
from skillmemory.taxonomy.bundle import OccupationEntry
from skillmemory.taxonomy.catalogue import lock_taxonomy
from skillmemory.taxonomy.curation.checks import check_occupations
from skillmemory.taxonomy.curation.entries import changed_lines, distinct
from skillmemory.taxonomy.kinds import Share
from skillmemory.taxonomy.loading import write_occupations
from skillmemory.taxonomy.models import Change, Occupation, Provenance, Usage


def occupation_entries() -> dict[str, OccupationEntry]:
    """By slug."""
    skills: dict[int, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    usages = Usage.objects.order_by("pk")
    for pk, share, slug in usages.values_list("occupation", "share", "skill__slug"):
        skills[pk][share].append(slug)
    return {
        row.slug: OccupationEntry(
            row.slug, row.field, distinct(row.en), distinct(row.es), **skills[row.pk]
        )
        for row in Occupation.objects.order_by("field", "slug")
    }


@transaction.atomic
def save_occupations(entries: Sequence[OccupationEntry], actor: User | None) -> list[Change]:
    """Create or update each by its slug. Upgrades leave it alone from then on."""
    lock_taxonomy()
    stored = occupation_entries()
    lines = {entry.slug: occupation_differences(stored.get(entry.slug), entry) for entry in entries}
    if not (changed := [entry for entry in entries if lines[entry.slug]]):
        return []
    check_occupations(changed)
    write_occupations(changed, Provenance.CURATOR)
    announce()
    return Change.objects.bulk_create(
        Change(
            actor=actor,
            action=Change.Action.EDITED if entry.slug in stored else Change.Action.CREATED,
            detail="\n".join([f"{_('occupation')}: {entry.slug}", *lines[entry.slug]]),
        )
        for entry in changed
    )


def occupation_differences(old: OccupationEntry | None, new: OccupationEntry) -> list[str]:
    return changed_lines(_facts(old) if old else (), _facts(new))


def _facts(entry: OccupationEntry) -> Iterator[str]:
    yield from (f"{_('English name')}: {name}" for name in entry.en[:1])
    yield from (f"{_('Spanish name')}: {name}" for name in entry.es[:1])
    yield f"{_('field')}: {entry.field}"
    title = _("job title")
    yield from (f"{title} ({language}): {text}" for language, text in entry.titles)
    yield from (f"{Share(share).label}: {slug}" for slug, share in entry.shares.items())
