"""A stored skill in the shape of a bundled entry, which is what forms and CSV files edit."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from django.db.models import QuerySet
from django.utils.text import capfirst, slugify
from django.utils.translation import gettext as _

from skillmemory.language.folding import label_key
from skillmemory.taxonomy.bundle import Entry
from skillmemory.taxonomy.deeds import split_deeds
from skillmemory.taxonomy.kinds import LinkType
from skillmemory.taxonomy.models import IMPORTED, Deeds, Label, Link, Skill


def shared_skills() -> QuerySet[Skill]:
    """All that a curator may see. A skill with an owner is that person's own wording."""
    return Skill.objects.filter(owner=None).defer("vector")


def entry_of(skill: Skill) -> Entry:
    return entries_of(shared_skills().filter(pk=skill.pk))[skill.slug]


def entries_of(skills: QuerySet[Skill]) -> dict[str, Entry]:
    """By slug. What an import attached to a curated skill is no part of its entry."""
    lists: dict[int, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    labels = Label.objects.filter(owner=None, skill__in=skills).order_by("pk")
    labels = labels.exclude(provenance__in=IMPORTED, skill__is_curated=True)
    for pk, language, text, is_everyday in labels.values_list(
        "skill", "language", "text", "is_everyday"
    ):
        lists[pk][language].append(text)
        lists[pk]["everyday"] += [text] if is_everyday else []
    links = Link.objects.filter(source__in=skills).exclude(provenance__in=IMPORTED).order_by("pk")
    for pk, link, slug in links.values_list("source", "type", "target__slug"):
        lists[pk][link].append(slug)
    deeds = {row.pk: row for row in Deeds.objects.filter(skill__in=skills)}
    return {
        skill.slug: _entry(skill, lists[skill.pk], deeds.get(skill.pk) or Deeds())
        for skill in skills
    }


def distinct(texts: Iterable[str]) -> list[str]:
    """The first spelling of each wording."""
    spellings: dict[str, str] = {}
    for text in texts:
        spellings.setdefault(label_key(text), text)
    return list(spellings.values())


def with_labels(entry: Entry, language: str, texts: Iterable[str]) -> Entry:
    if language == "es":
        return replace(entry, es=distinct([*entry.es, *texts]))
    return replace(entry, en=distinct([*entry.en, *texts]))


def as_name(wording: str) -> str:
    """With a capital, except where that would spoil "eCommerce" or "iOS"."""
    return capfirst(wording) if wording.split()[0].islower() else wording


def free_slug(name: str, taken: set[str]) -> str:
    stem = slugify(name.replace("_", " ").replace("/", " "))[:120].strip("-") or "skill"
    slug, number = stem, 1
    while slug in taken:
        number += 1
        slug = f"{stem}-{number}"
    return slug


def shared_slugs() -> set[str]:
    return set(shared_skills().values_list("slug", flat=True))


def differences(old: Entry | None, new: Entry) -> list[str]:
    """What saving `new` would change, in lines for the audit log."""
    return changed_lines(_facts(old) if old else (), _facts(new))


def changed_lines(old: Iterable[str], new: Iterable[str]) -> list[str]:
    before, after = list(old), list(new)
    gone = [f"− {fact}" for fact in before if fact not in after]
    return gone + [f"+ {fact}" for fact in after if fact not in before]


def _facts(entry: Entry) -> Iterator[str]:
    yield f"{_('English name')}: {entry.en[0]}"
    yield f"{_('Spanish name')}: {entry.es[0]}"
    yield f"{_('kind')}: {entry.kind}"
    if entry.field:
        yield f"{_('field')}: {entry.field}"
    for language, text in entry.labels:
        note = f" ({_('also an everyday word')})" if entry.is_everyday(text) else ""
        yield f"{_('label')} ({language}): {text}{note}"
    for link, target in entry.links:
        yield f"{LinkType(link).label}: {target}"
    for language, deeds in (("en", entry.deeds_en), ("es", entry.deeds_es)):
        name = _("deed")
        yield from (f"{name} ({language}): {deed}" for deed in split_deeds(deeds))


def _entry(skill: Skill, lists: dict[str, list[str]], deeds: Deeds) -> Entry:
    return Entry(
        slug=skill.slug,
        field=skill.field,
        kind=skill.kind,
        en=distinct([skill.name_en, *lists["en"]]),
        es=distinct([skill.name_es, *lists["es"]]),
        everyday=distinct(lists["everyday"]),
        broader=lists["broader"],
        related=lists["related"],
        implies=lists["implies"],
        topic=lists["topic"] or (),
        deeds_en=deeds.en,
        deeds_es=deeds.es,
    )
