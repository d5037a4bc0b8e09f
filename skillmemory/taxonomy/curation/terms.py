"""The queue of unknown terms, and a curator's decisions on them."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.db.models import Count, Exists, Min, OuterRef, QuerySet

from accounts.models import User
from skillmemory.language.tongues import language_of
from skillmemory.taxonomy.bundle import Entry
from skillmemory.taxonomy.catalogue import lock_taxonomy
from skillmemory.taxonomy.curation.editing import add_labels, adopt, save_entries
from skillmemory.taxonomy.curation.entries import as_name, free_slug, shared_skills, shared_slugs
from skillmemory.taxonomy.curation.privacy import fewest_people
from skillmemory.taxonomy.models import Alternative, Change, IgnoredTerm, Label, Sighting, Skill
from skillmemory.taxonomy.vectors import nearest_curated

NEAREST = 3


@dataclass(frozen=True)
class Term:
    key: str
    spelling: str
    likely_kind: str
    people: int
    postings: int


def queue(*, ignored: bool = False) -> QuerySet[Sighting, Any]:
    """The fields of each `Term` that enough people have met, the most frequent first."""
    is_known = Exists(Label.objects.filter(owner=None, key=OuterRef("key")))
    is_ignored = Exists(IgnoredTerm.objects.filter(key=OuterRef("key")))
    return (
        Sighting.objects.filter(~is_known, is_ignored if ignored else ~is_ignored)
        .values("key")
        .annotate(
            spelling=Min("text"),
            likely_kind=Min("kind"),
            people=Count("owner", distinct=True),
            postings=Count("pk"),
        )
        .filter(people__gte=fewest_people())
        .order_by("-people", "-postings", "key")
    )


def queued_terms(keys: Collection[str], *, ignored: bool = False) -> list[Term]:
    """A key that is not in the queue finds nothing, so a guess reveals nothing."""
    return [Term(**row) for row in queue(ignored=ignored).filter(key__in=keys)]


def nearest_skills(terms: Sequence[Term]) -> list[list[Skill]]:
    """For each term, the skills that an import lists it under, then those closest in meaning."""
    listed = defaultdict(list)
    alternatives = Alternative.objects.filter(
        key__in=[t.key for t in terms], skill__merged_into=None
    )
    for key, skill_id in alternatives.order_by("pk").values_list("key", "skill"):
        listed[key].append(skill_id)
    closest = nearest_curated([term.spelling for term in terms], NEAREST)
    ranked = [
        dict.fromkeys([*listed[term.key][:NEAREST], *ids])
        for term, ids in zip(terms, closest, strict=True)
    ]
    skills = shared_skills().in_bulk({pk for ids in ranked for pk in ids})
    return [[skills[pk] for pk in ids] for ids in ranked]


@transaction.atomic
def make_aliases(terms: Sequence[Term], skill: Skill, actor: User) -> None:
    add_labels(skill, [(language_of(term.spelling), term.spelling) for term in terms], actor)
    adopt([skill], actor)


@transaction.atomic
def make_skills(terms: Sequence[Term], actor: User) -> list[Skill]:
    """Each has its term as its name in both languages, until a curator translates it."""
    lock_taxonomy()
    entries, taken = [], shared_slugs()
    for term in terms:
        name = as_name(term.spelling)
        taken.add(slug := free_slug(name, taken))
        entries.append(Entry(slug, field="", kind=term.likely_kind, en=[name], es=[name]))
    return [change.skill for change in save_entries(entries, actor) if change.skill]


@transaction.atomic
def ignore(terms: Sequence[Term], actor: User) -> None:
    IgnoredTerm.objects.bulk_create((IgnoredTerm(key=t.key) for t in terms), ignore_conflicts=True)
    _log(Change.Action.IGNORED, terms, actor)


@transaction.atomic
def restore(terms: Sequence[Term], actor: User) -> None:
    IgnoredTerm.objects.filter(key__in=[term.key for term in terms]).delete()
    _log(Change.Action.RESTORED, terms, actor)


def _log(action: str, terms: Sequence[Term], actor: User) -> None:
    Change.objects.create(actor=actor, action=action, detail="\n".join(t.spelling for t in terms))
