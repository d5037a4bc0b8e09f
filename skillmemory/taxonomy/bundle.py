"""Read and check the taxonomy that ships in `data/`, one YAML file per field.

Its folders hold the deeds, the topics and the occupations, by field too.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any

from skillmemory.language.folding import label_key
from skillmemory.language.vocabulary import read_yaml
from skillmemory.taxonomy.kinds import Kind, LinkType, Share

FOLDER = Path(__file__).parent / "data"
_SLUG = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")


@dataclass(frozen=True)
class Entry:
    slug: str
    field: str
    kind: str
    en: Sequence[str]
    es: Sequence[str]
    everyday: Sequence[str] = ()
    broader: Sequence[str] = ()
    related: Sequence[str] = ()
    implies: Sequence[str] = ()
    topic: Sequence[str] = ()
    deeds_en: str = ""
    deeds_es: str = ""

    @property
    def labels(self) -> list[tuple[str, str]]:
        """(language, text) pairs. The first of each language is the skill's name."""
        return [("en", text) for text in self.en] + [("es", text) for text in self.es]

    def is_everyday(self, text: str) -> bool:
        return any(label_key(text) == label_key(word) for word in self.everyday)

    @property
    def links(self) -> list[tuple[str, str]]:
        return [(link, target) for link in LinkType.values for target in getattr(self, link)]


@dataclass(frozen=True)
class OccupationEntry:
    slug: str
    field: str
    en: Sequence[str]
    es: Sequence[str]
    main: Sequence[str] = ()
    always: Sequence[str] = ()
    often: Sequence[str] = ()
    sometimes: Sequence[str] = ()

    @property
    def titles(self) -> list[tuple[str, str]]:
        return [("en", text) for text in self.en] + [("es", text) for text in self.es]

    @property
    def shares(self) -> dict[str, str]:
        """By the skill's slug. One that is listed twice has the larger share."""
        shares: dict[str, str] = {}
        for share in Share.values:
            shares |= {slug: share for slug in getattr(self, share) if slug not in shares}
        return shares


def read_file(path: Path) -> list[Entry]:
    return [Entry(field=path.stem, **row) for row in read_yaml(path)]


def read_bundle(folder: Path = FOLDER) -> list[Entry]:
    more: dict[str, dict[str, Any]] = defaultdict(dict)
    for path in sorted(folder.glob("deeds/*.yaml")):
        for slug, deeds in read_yaml(path).items():
            more[slug] |= {f"deeds_{language}": text for language, text in deeds.items()}
    for path in sorted(folder.glob("topics/*.yaml")):
        for first, *others in read_yaml(path):
            more[first]["topic"] = others
    entries = [entry for path in sorted(folder.glob("*.yaml")) for entry in read_file(path)]
    return [replace(entry, **more[entry.slug]) for entry in entries]


def read_occupations(folder: Path = FOLDER) -> list[OccupationEntry]:
    return [
        OccupationEntry(field=path.stem, **row | {"main": [row["main"]]})
        for path in sorted(folder.glob("occupations/*.yaml"))
        for row in read_yaml(path)
    ]


def find_problems(entries: Sequence[Entry]) -> list[str]:
    checks = (_malformed_entries, _clashing_labels, _dangling_links, _cycles)
    return [problem for check in checks for problem in check(entries)]


def _malformed_entries(entries: Sequence[Entry]) -> Iterator[str]:
    fields: dict[str, str] = {}
    for entry in entries:
        where = f"{entry.field}/{entry.slug}"
        if entry.slug in fields:
            yield f"{where}: the slug is also in {fields[entry.slug]}"
        fields[entry.slug] = entry.field
        if not _SLUG.fullmatch(entry.slug):
            yield f"{where}: a slug is lower-case words joined by hyphens"
        if entry.kind not in Kind.values:
            yield f"{where}: unknown kind {entry.kind!r}"
        if not all(isinstance(names, list) and names for names in (entry.en, entry.es)):
            yield f"{where}: needs a list of labels in each language"
        keys = {label_key(text) for _, text in entry.labels}
        for text in entry.everyday:
            if label_key(text) not in keys:
                yield f"{where}: the everyday word {text!r} is not one of its labels"


def _clashing_labels(entries: Sequence[Entry]) -> Iterator[str]:
    owners: dict[str, Entry] = {}
    for entry in entries:
        for _, text in entry.labels:
            owner = owners.setdefault(label_key(text), entry)
            if owner is not entry:
                yield f"{entry.field}/{entry.slug}: {text!r} also names {owner.field}/{owner.slug}"


def _dangling_links(entries: Sequence[Entry]) -> Iterator[str]:
    slugs = {entry.slug for entry in entries}
    for entry in entries:
        for link, target in entry.links:
            if target not in slugs or target == entry.slug:
                yield f"{entry.field}/{entry.slug}: {link} link to {target!r} leads nowhere"


def _cycles(entries: Sequence[Entry]) -> Iterator[str]:
    upward = {entry.slug: [*entry.broader, *entry.implies] for entry in entries}
    try:
        TopologicalSorter(upward).prepare()
    except CycleError as error:
        yield "cycle: " + " -> ".join(error.args[1])
