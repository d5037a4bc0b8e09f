"""Save a curator's changes to skills, labels and links, so that upgrades leave them alone."""

from collections.abc import Collection, Mapping, Sequence

from django.db import transaction

from accounts.models import User
from skillmemory.language.folding import label_key
from skillmemory.taxonomy.announcing import announce
from skillmemory.taxonomy.bundle import Entry
from skillmemory.taxonomy.catalogue import lock_taxonomy
from skillmemory.taxonomy.curation.checks import check_entries
from skillmemory.taxonomy.curation.entries import (
    differences,
    entries_of,
    entry_of,
    shared_skills,
    with_labels,
)
from skillmemory.taxonomy.deeds import split_deeds
from skillmemory.taxonomy.loading import skill_fields
from skillmemory.taxonomy.models import (
    IMPORTED,
    Change,
    Deeds,
    Label,
    Link,
    Provenance,
    Removal,
    Skill,
)


@transaction.atomic
def save_entries(entries: Sequence[Entry], actor: User | None) -> list[Change]:
    """Create or update each by its slug. Return one change for each entry that differed."""
    lock_taxonomy()
    stored = entries_of(shared_skills().filter(slug__in=[entry.slug for entry in entries]))
    lines = {entry.slug: differences(stored.get(entry.slug), entry) for entry in entries}
    changed = [entry for entry in entries if lines[entry.slug]]
    if not changed:
        return []
    check_entries(changed)
    skills = _write(changed)
    announce()
    return Change.objects.bulk_create(
        Change(
            actor=actor,
            action=Change.Action.EDITED if slug in stored else Change.Action.CREATED,
            skill=skill,
            detail="\n".join(lines[slug]),
        )
        for slug, skill in skills.items()
    )


@transaction.atomic
def add_labels(skill: Skill, labels: Sequence[tuple[str, str]], actor: User | None) -> None:
    """`labels` are (language, text) pairs."""
    lock_taxonomy()
    entry = entry_of(skill)
    for language, text in labels:
        entry = with_labels(entry, language, [text])
    save_entries([entry], actor)


@transaction.atomic
def adopt(skills: Collection[Skill], actor: User | None) -> int:
    """Take imported skills into the lexicon as they stand. Return how many were not there yet."""
    lock_taxonomy()
    imported = list(shared_skills().filter(pk__in=[s.pk for s in skills], is_curated=False))
    if imported:
        _take_up([skill.pk for skill in imported])
        Change.objects.bulk_create(
            Change(actor=actor, action=Change.Action.CREATED, skill=skill) for skill in imported
        )
        announce()
    return len(imported)


@transaction.atomic
def reject_imported_labels(skill: Skill, labels: Collection[Label], actor: User | None) -> None:
    """Those that an import attached to a curated skill, and that are no part of its entry."""
    lock_taxonomy()
    detail = "\n".join(f"− {label.text}" for label in labels)
    Change.objects.create(actor=actor, action=Change.Action.EDITED, skill=skill, detail=detail)
    for label in labels:
        _remove(label)
    announce()


def _write(entries: Sequence[Entry]) -> dict[str, Skill]:
    skills = {entry.slug: _save_skill(entry) for entry in entries}
    named = [*skills, *(target for entry in entries for _, target in entry.links)]
    ids = dict(shared_skills().filter(slug__in=named).values_list("slug", "pk"))
    _take_up(ids.values())
    for entry in entries:
        _remove_labels(ids[entry.slug], entry)
    for entry in entries:
        _save_labels(ids[entry.slug], entry)
        _save_links(entry, ids)
        _save_deeds(ids[entry.slug], entry)
    return skills


def _save_skill(entry: Entry) -> Skill:
    fields = skill_fields(entry)
    skill, _ = shared_skills().get_or_create(
        slug=entry.slug,
        defaults={**fields, "provenance": Provenance.CURATOR, "edited_fields": list(fields)},
    )
    if changes := {name: value for name, value in fields.items() if getattr(skill, name) != value}:
        edited = sorted({*skill.edited_fields, *changes})
        Skill.objects.filter(pk=skill.pk).update(**changes, edited_fields=edited, embedder="")
    return skill


def _take_up(skill_ids: Collection[int]) -> None:
    imported = Skill.objects.filter(pk__in=skill_ids, is_curated=False)
    Label.objects.filter(owner=None, skill__in=imported).update(provenance=Provenance.CURATOR)
    imported.update(is_curated=True)


def _remove_labels(skill_id: int, entry: Entry) -> None:
    kept = {(language, label_key(text)) for language, text in entry.labels}
    for label in Label.objects.filter(owner=None, skill=skill_id).exclude(provenance__in=IMPORTED):
        if (label.language, label.key) not in kept:
            _remove(label)


def _remove(label: Label) -> None:
    Removal.objects.get_or_create(skill_id=label.skill_id, part=label.language, value=label.key)
    label.delete()


def _save_labels(skill_id: int, entry: Entry) -> None:
    shared = Label.objects.filter(owner=None)
    keys = [label_key(text) for _, text in entry.labels]
    shared.filter(key__in=keys, provenance__in=IMPORTED).delete()
    stored = set(shared.filter(skill=skill_id).values_list("language", "text", "is_everyday"))
    for (language, text), key in zip(entry.labels, keys, strict=True):
        if (language, text, entry.is_everyday(text)) not in stored:
            Removal.objects.filter(skill=skill_id, part=language, value=key).delete()
            written = {"text": text, "is_everyday": entry.is_everyday(text)}
            shared.update_or_create(
                skill_id=skill_id,
                language=language,
                key=key,
                defaults={**written, "provenance": Provenance.CURATOR},
            )


def _save_links(entry: Entry, ids: Mapping[str, int]) -> None:
    source = ids[entry.slug]
    links = Link.objects.filter(source=source)
    stored = set(links.exclude(provenance__in=IMPORTED).values_list("type", "target"))
    wanted = dict.fromkeys((link, ids[target]) for link, target in entry.links)
    for link, target in stored - wanted.keys():
        Removal.objects.get_or_create(skill_id=source, part=link, value=target)
        links.filter(type=link, target=target).delete()
    for link, target in (pair for pair in wanted if pair not in stored):
        Removal.objects.filter(skill=source, part=link, value=target).delete()
        links.update_or_create(
            source_id=source,
            type=link,
            target_id=target,
            defaults={"provenance": Provenance.CURATOR},
        )


def _save_deeds(skill_id: int, entry: Entry) -> None:
    """Deeds that were not changed go on being upgraded."""
    stored = Deeds.objects.filter(pk=skill_id).first() or Deeds()
    pairs = ((stored.en, entry.deeds_en), (stored.es, entry.deeds_es))
    if any(set(split_deeds(old)) != set(split_deeds(new)) for old, new in pairs):
        Deeds(pk=skill_id, en=entry.deeds_en, es=entry.deeds_es, provenance="curator").save()
