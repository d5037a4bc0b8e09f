"""Keep each process's lexicon in step with the database."""

import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from skillmemory.taxonomy.bundle import read_bundle, read_occupations
from skillmemory.taxonomy.caching import free_retired, retire
from skillmemory.taxonomy.kinds import LinkType, Share
from skillmemory.taxonomy.lexicon import Concept, Lexicon, Name, Occupation
from skillmemory.taxonomy.models import IMPORTED, Deeds, Edition, Label, Link, Skill, Usage
from skillmemory.taxonomy.models import Occupation as OccupationRow

_NOT_LOADED = -1

_loading = threading.Lock()
_lexicon = Lexicon([], version=_NOT_LOADED)
_held: ContextVar[Lexicon | None] = ContextVar("held lexicon", default=None)


class Survivors(dict[int, int]):
    """By a skill's id, the one that stands for it: itself, unless it was merged."""

    def __missing__(self, skill_id: int) -> int:
        return skill_id


def current_version() -> int:
    return Edition.objects.values_list("version", flat=True).first() or 0


def current_lexicon() -> Lexicon:
    global _lexicon
    if held := _held.get():
        return held
    version = current_version()
    with _loading:
        if _lexicon.version != version:
            # The old one goes first, so that the new one can take its room.
            retire(_lexicon)
            _lexicon = Lexicon([], version=_NOT_LOADED)
            free_retired()
            merges = survivors()
            concepts = _curated_concepts(merges)
            _lexicon = Lexicon(concepts, version, _occupations(merges, {c.id for c in concepts}))
        return _lexicon


@contextmanager
def steady_lexicon() -> Iterator[None]:
    """Ask the database for its version once, however many readers the block calls."""
    token = _held.set(current_lexicon())
    try:
        yield
    finally:
        _held.reset(token)


def lock_taxonomy() -> None:
    """Make its other writers wait until the current transaction ends."""
    Edition.objects.select_for_update().get_or_create(pk=1)


def publish() -> None:
    """Announce a change, inside the transaction that makes it."""
    # A counter could hand out a rolled-back number again, to a process that had cached it.
    Edition.objects.update_or_create(pk=1, defaults={"version": time.time_ns()})


def survivors() -> Survivors:
    merges = dict(Skill.objects.exclude(merged_into=None).values_list("pk", "merged_into"))
    found = Survivors()
    for merged, survivor in merges.items():
        while survivor in merges:
            survivor = merges[survivor]
        found[merged] = survivor
    return found


@cache
def bundled_lexicon() -> Lexicon:
    """The taxonomy as shipped, for text logic that runs without a database."""
    entries = read_bundle()
    ids = {entry.slug: place for place, entry in enumerate(entries, start=1)}
    concepts = (
        Concept(
            ids[entry.slug],
            entry.slug,
            entry.kind,
            [Name(text, language, entry.is_everyday(text)) for language, text in entry.labels],
            {link: [ids[slug] for slug in getattr(entry, link)] for link in LinkType.values},
            entry.field,
            {"en": entry.deeds_en, "es": entry.deeds_es},
        )
        for entry in entries
    )
    occupations = [
        Occupation(
            entry.slug,
            [Name(text, language) for language, text in entry.titles],
            {ids[slug]: share for slug, share in entry.shares.items()},
            entry.field,
        )
        for entry in read_occupations()
    ]
    return Lexicon(concepts, occupations=occupations)


def _curated_concepts(merges: Survivors) -> list[Concept]:
    """A skill that has lost every label, as when an upgrade retires it, is left out."""
    names, deeds = _names(merges), _deeds(merges)
    curated = Skill.objects.filter(owner=None, is_curated=True).order_by("pk")
    rows = curated.values_list("pk", "slug", "kind", "name_en", "name_es", "field")
    skills = [row for row in rows if row[0] in names]
    links = _links(merges, among={pk for pk, *_ in skills})
    return [
        Concept(
            pk,
            slug,
            kind,
            sorted(names[pk], key=lambda name: name.text != (es if name.language == "es" else en)),
            dict(links[pk]),
            field,
            deeds.get(pk, {}),
        )
        for pk, slug, kind, en, es, field in skills
    ]


def _names(merges: Survivors) -> dict[int, list[Name]]:
    names = defaultdict(list)
    labels = Label.objects.filter(owner=None).exclude(provenance__in=IMPORTED).order_by("pk")
    for skill_id, *name in labels.values_list("skill_id", "text", "language", "is_everyday"):
        names[merges[skill_id]].append(Name(*name))  # type: ignore[arg-type]
    return names


def _links(merges: Survivors, among: set[int]) -> dict[int, dict[str, list[int]]]:
    links: dict[int, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    rows = Link.objects.exclude(provenance__in=IMPORTED).order_by("pk")
    for source, link, target in rows.values_list("source_id", "type", "target_id"):
        source, target = merges[source], merges[target]
        if target in among and target != source and target not in links[source][link]:
            links[source][link].append(target)
    return links


def _deeds(merges: Survivors) -> dict[int, dict[str, str]]:
    deeds: dict[int, dict[str, str]] = defaultdict(dict)
    for skill_id, en, es in Deeds.objects.order_by("pk").values_list("skill", "en", "es"):
        own = deeds[merges[skill_id]]
        for language, text in (("en", en), ("es", es)):
            own[language] = "; ".join(filter(None, (own.get(language), text)))
    return deeds


def _occupations(merges: Survivors, among: set[int]) -> list[Occupation]:
    shares: dict[int, dict[int, str]] = defaultdict(dict)
    for share in Share.values:
        for pk, skill_id in Usage.objects.filter(share=share).values_list("occupation", "skill"):
            if merges[skill_id] in among:
                shares[pk].setdefault(merges[skill_id], share)
    return [
        Occupation(
            row.slug,
            [*(Name(text, "en") for text in row.en), *(Name(text, "es") for text in row.es)],
            shares[row.pk],
            row.field,
        )
        for row in OccupationRow.objects.order_by("field", "pk")
    ]
