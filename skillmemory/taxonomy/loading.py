"""Bring the shared taxonomy up to date with the bundled files, and keep what curators did."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence

from django.db import transaction

from skillmemory.language.folding import label_key
from skillmemory.taxonomy import bundle
from skillmemory.taxonomy.announcing import announce
from skillmemory.taxonomy.catalogue import lock_taxonomy, publish
from skillmemory.taxonomy.copying import copy_rows
from skillmemory.taxonomy.models import (
    IMPORTED,
    Change,
    Deeds,
    Edition,
    Label,
    Link,
    Occupation,
    Provenance,
    Removal,
    Skill,
    Usage,
)

LABEL_COLUMNS = ("skill_id", "language", "key", "text", "is_everyday")
LINK_COLUMNS = ("source_id", "type", "target_id")

LabelRow = tuple[int, str, str, str, bool]
Removed = set[tuple[int, str, str]]


def load_bundle() -> bool:
    """Return whether anything had to be loaded."""
    files = sorted(bundle.FOLDER.rglob("*.yaml"))
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()
    if Edition.objects.filter(bundle_digest=digest).exists():
        return False
    with transaction.atomic():
        load_entries(bundle.read_bundle())
        load_occupations(bundle.read_occupations())
        Edition.objects.update(bundle_digest=digest)
    return True


@transaction.atomic
def load_entries(entries: Sequence[bundle.Entry]) -> None:
    """A skill is known by its slug and never deleted, since answers point at it."""
    lock_taxonomy()
    if Skill.objects.filter(provenance=Provenance.BUNDLE).exists():
        Change.objects.create(action=Change.Action.UPGRADED)
    _adopt_twins(entries)
    ids, removed = _save_skills(entries), removals()
    _save_labels(list(_label_rows(entries, ids, removed)))
    _save_links(entries, ids, removed)
    _save_deeds(entries, ids)
    announce()


@transaction.atomic
def load_occupations(entries: Sequence[bundle.OccupationEntry]) -> None:
    """One that a curator has saved stays as they left it."""
    lock_taxonomy()
    slugs = [entry.slug for entry in entries]
    Occupation.objects.filter(provenance=Provenance.BUNDLE).exclude(slug__in=slugs).delete()
    kept = set(Occupation.objects.filter(provenance=Provenance.CURATOR).values_list("slug"))
    write_occupations([entry for entry in entries if (entry.slug,) not in kept], Provenance.BUNDLE)
    publish()


def write_occupations(entries: Sequence[bundle.OccupationEntry], provenance: str) -> None:
    rows = Occupation.objects.bulk_create(
        [
            Occupation(slug=e.slug, field=e.field, en=e.en, es=e.es, provenance=provenance)
            for e in entries
        ],
        update_conflicts=True,
        unique_fields=["slug"],
        update_fields=["field", "en", "es", "provenance"],
    )
    Usage.objects.filter(occupation__in=rows).delete()
    ids = dict(Skill.objects.filter(owner=None).values_list("slug", "pk"))
    usages = [
        (row.pk, ids[slug], share)
        for row, entry in zip(rows, entries, strict=True)
        for slug, share in entry.shares.items()
    ]
    copy_rows(Usage, ("occupation_id", "skill_id", "share"), usages)


def removals() -> Removed:
    return set(Removal.objects.values_list("skill_id", "part", "value"))


def skill_fields(entry: bundle.Entry) -> dict[str, str]:
    return {
        "kind": entry.kind,
        "field": entry.field,
        "name_en": entry.en[0],
        "name_es": entry.es[0],
    }


def _adopt_twins(entries: Sequence[bundle.Entry]) -> None:
    """A new entry takes over the skill of that name that a curator or an import added first."""
    shared = Skill.objects.filter(owner=None)
    taken = set(shared.values_list("slug", flat=True))
    added = shared.exclude(provenance=Provenance.BUNDLE).exclude(slug__in=[e.slug for e in entries])
    by_name = {
        label_key(name): pk
        for pk, *names in added.values_list("pk", "name_en", "name_es")
        for name in map(str, names)
    }
    for entry in entries if by_name else ():
        twin = by_name.get(label_key(entry.en[0])) or by_name.get(label_key(entry.es[0]))
        if twin and entry.slug not in taken:
            added.filter(pk=twin).update(slug=entry.slug)


def _save_skills(entries: Sequence[bundle.Entry]) -> dict[str, int]:
    bundled = Skill.objects.filter(owner=None, slug__in=[entry.slug for entry in entries])
    stored = {skill.slug: skill for skill in bundled.defer("vector")}
    Skill.objects.bulk_create(
        Skill(slug=entry.slug, provenance=Provenance.BUNDLE, **skill_fields(entry))
        for entry in entries
        if entry.slug not in stored
    )
    for entry in entries:
        if entry.slug in stored:
            _upgrade(stored[entry.slug], entry)
    return dict(bundled.values_list("slug", "pk"))


def _upgrade(skill: Skill, entry: bundle.Entry) -> None:
    shipped = {**skill_fields(entry), "provenance": Provenance.BUNDLE, "is_curated": True}
    changes = {
        name: value
        for name, value in shipped.items()
        if name not in skill.edited_fields and getattr(skill, name) != value
    }
    if changes:
        Skill.objects.filter(pk=skill.pk).update(**changes, embedder="")


def _label_rows(
    entries: Sequence[bundle.Entry], ids: Mapping[str, int], removed: Removed
) -> Iterator[LabelRow]:
    """A wording that a curator gave to another skill stays there, in either language."""
    curated = Label.objects.filter(owner=None, provenance=Provenance.CURATOR)
    holders = dict(curated.values_list("key", "skill_id"))
    taken = set(curated.values_list("language", "key"))
    for entry in entries:
        pk, everyday = ids[entry.slug], set(map(label_key, entry.everyday))
        for language, text in entry.labels:
            key = label_key(text)
            is_free = (language, key) not in taken and holders.get(key, pk) == pk
            if is_free and (pk, language, key) not in removed:
                taken.add((language, key))
                yield pk, language, key, text, key in everyday


def _save_labels(rows: Sequence[LabelRow]) -> None:
    shared = Label.objects.filter(owner=None)
    bundled = shared.filter(provenance=Provenance.BUNDLE)
    stored = {row[1:]: row[0] for row in bundled.values_list("pk", *LABEL_COLUMNS)}
    new = [row for row in rows if row not in stored]
    shared.filter(pk__in=[stored[row] for row in stored.keys() - set(rows)]).delete()
    if (imported := shared.filter(provenance__in=IMPORTED)).exists():
        imported.filter(key__in=[key for _, _, key, _, _ in new]).delete()
    copy_rows(Label, (*LABEL_COLUMNS, "provenance"), ((*row, "bundle") for row in new))


def _save_links(entries: Sequence[bundle.Entry], ids: Mapping[str, int], removed: Removed) -> None:
    Link.objects.filter(provenance=Provenance.BUNDLE).delete()
    shipped = dict.fromkeys(
        (ids[entry.slug], link, ids[target])
        for entry in entries
        for link, target in entry.links
        if (ids[entry.slug], link, str(ids[target])) not in removed
    )
    kept = {row[1:]: row[0] for row in Link.objects.values_list("pk", *LINK_COLUMNS)}
    confirmed = Link.objects.filter(pk__in=[kept[row] for row in shipped if row in kept])
    confirmed.filter(provenance__in=IMPORTED).update(provenance=Provenance.BUNDLE)
    new = ((*row, "bundle") for row in shipped if row not in kept)
    copy_rows(Link, (*LINK_COLUMNS, "provenance"), new)


def _save_deeds(entries: Sequence[bundle.Entry], ids: Mapping[str, int]) -> None:
    Deeds.objects.filter(provenance=Provenance.BUNDLE).delete()
    shipped = (
        Deeds(pk=ids[entry.slug], en=entry.deeds_en, es=entry.deeds_es, provenance="bundle")
        for entry in entries
        if entry.deeds_en or entry.deeds_es
    )
    Deeds.objects.bulk_create(shipped, ignore_conflicts=True)
