"""Bring the database's shared taxonomy up to date with the bundled files."""

import hashlib
from collections.abc import Sequence

from django.db import transaction

from skillmemory.language.folding import label_key
from skillmemory.taxonomy import bundle
from skillmemory.taxonomy.catalogue import publish
from skillmemory.taxonomy.models import Edition, Label, Link, Skill


def load_bundle() -> bool:
    """Return whether anything had to be loaded."""
    files = sorted(bundle.FOLDER.glob("*.yaml"))
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()
    if Edition.objects.filter(bundle_digest=digest).exists():
        return False
    with transaction.atomic():
        load_entries(bundle.read_bundle())
        Edition.objects.update(bundle_digest=digest)
    return True


def load_entries(entries: Sequence[bundle.Entry]) -> None:
    """A skill is known by its slug and never deleted, since answers point at it."""
    ids = _save_skills(entries)
    Label.objects.filter(owner=None).delete()
    Label.objects.bulk_create(
        (
            Label(
                skill_id=ids[entry.slug],
                text=text,
                key=label_key(text),
                language=language,
                is_everyday=entry.is_everyday(text),
            )
            for entry in entries
            for language, text in entry.labels
        ),
        ignore_conflicts=True,
    )
    Link.objects.all().delete()
    Link.objects.bulk_create(
        Link(source_id=ids[entry.slug], type=link, target_id=ids[target])
        for entry in entries
        for link, target in set(entry.links)
    )
    publish()


def _save_skills(entries: Sequence[bundle.Entry]) -> dict[str, int]:
    shared = Skill.objects.filter(owner=None)
    stored = {row.pop("slug"): row for row in shared.values("slug", *_values(entries[0]))}
    shared.bulk_create(Skill(slug=e.slug, **_values(e)) for e in entries if e.slug not in stored)
    for entry in entries:
        if stored.get(entry.slug, _values(entry)) != _values(entry):
            shared.filter(slug=entry.slug).update(**_values(entry), embedder="")
    return dict(shared.values_list("slug", "pk"))


def _values(entry: bundle.Entry) -> dict[str, str]:
    return {
        "kind": entry.kind,
        "field": entry.field,
        "name_en": entry.en[0],
        "name_es": entry.es[0],
    }
