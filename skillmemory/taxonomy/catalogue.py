"""Keep each process's lexicon in step with the database."""

import threading
import time
from collections import defaultdict
from functools import cache

from skillmemory.taxonomy.bundle import read_bundle
from skillmemory.taxonomy.kinds import LinkType
from skillmemory.taxonomy.lexicon import Concept, Lexicon, Name
from skillmemory.taxonomy.models import Edition, Label, Link, Skill

_loading = threading.Lock()
_lexicon = Lexicon([], version=-1)


def current_version() -> int:
    return Edition.objects.values_list("version", flat=True).first() or 0


def current_lexicon() -> Lexicon:
    global _lexicon
    version = current_version()
    with _loading:
        if _lexicon.version != version:
            _lexicon = Lexicon(_shared_concepts(), version)
        return _lexicon


def publish() -> None:
    """Announce a change, inside the transaction that makes it."""
    # A counter could hand out a rolled-back number again, to a process that had cached it.
    Edition.objects.update_or_create(pk=1, defaults={"version": time.time_ns()})


@cache
def bundled_lexicon() -> Lexicon:
    """The taxonomy as shipped, for text logic that runs without a database."""
    entries = read_bundle()
    ids = {entry.slug: place for place, entry in enumerate(entries, start=1)}
    return Lexicon(
        Concept(
            ids[entry.slug],
            entry.slug,
            entry.kind,
            [Name(text, language, entry.is_everyday(text)) for language, text in entry.labels],
            {link: [ids[slug] for slug in getattr(entry, link)] for link in LinkType.values},
        )
        for entry in entries
    )


def _shared_concepts() -> list[Concept]:
    names = defaultdict(list)
    labels = Label.objects.filter(owner=None).order_by("pk")
    for skill_id, *name in labels.values_list("skill_id", "text", "language", "is_everyday"):
        names[skill_id].append(Name(*name))  # type: ignore[arg-type]
    links: dict[int, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for source, link, target in Link.objects.values_list("source_id", "type", "target_id"):
        links[source][link].append(target)
    skills = Skill.objects.filter(owner=None).order_by("pk")
    return [
        Concept(
            pk,
            slug,
            kind,
            sorted(names[pk], key=lambda name: name.text != (es if name.language == "es" else en)),
            dict(links[pk]),
        )
        for pk, slug, kind, en, es in skills.values_list("pk", "slug", "kind", "name_en", "name_es")
    ]
