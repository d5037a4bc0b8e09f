"""Add another taxonomy's concepts to ours. It only ever adds, so a second run changes nothing.

A concept whose name we already know is attached to that skill, and the rest become skills that
are not curated. Neither enters the lexicon, so extraction and start-up are as they were.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from skillmemory.language.folding import label_key, words
from skillmemory.language.inflection import is_real_word
from skillmemory.taxonomy.catalogue import current_lexicon
from skillmemory.taxonomy.copying import copy_rows
from skillmemory.taxonomy.curation.entries import as_name, free_slug, shared_skills, shared_slugs
from skillmemory.taxonomy.importers.concepts import ForeignConcept
from skillmemory.taxonomy.kinds import PRODUCT_KINDS, LinkType
from skillmemory.taxonomy.lexicon import How
from skillmemory.taxonomy.loading import LABEL_COLUMNS, LINK_COLUMNS, removals
from skillmemory.taxonomy.models import (
    MAX_NAME_LENGTH,
    Alternative,
    Label,
    Link,
    Reference,
    Skill,
)


class Attacher:
    """Call it with the taxonomy locked, then `save`."""

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self._lexicon, self._removed, self._slugs = current_lexicon(), removals(), shared_slugs()
        self._skills = shared_skills().in_bulk()
        labels = Label.objects.filter(owner=None).values_list("key", "skill", "language")
        self._by_key = {key: self._skills[pk] for key, pk, _ in labels}
        self._translated = {(self._skills[pk].slug, language) for _, pk, language in labels}
        references = Reference.objects.values_list("uri", "skill")
        self._by_uri = {uri: self._skills[pk] for uri, pk in references}
        self._sure_uris = set(Reference.objects.filter(is_sure=True).values_list("uri", flat=True))
        self._new_skills: list[Skill] = []
        self._new_uris: list[str] = []
        self._labels: list[tuple[Skill, str, str, str]] = []
        self._alternatives: list[tuple[Skill, str, str]] = []

    def add(self, concept: ForeignConcept) -> None:
        names = {language: name for language, name in concept.names.items() if _fits(name)}
        if not names and concept.uri not in self._by_uri:
            self.counts["skipped"] += 1
            return
        known, is_sure = self._find(names.values(), concept.short_names)
        skill = self._by_uri.get(concept.uri) or self._refer(concept, names, known)
        if is_sure and skill is known:
            self._sure_uris.add(concept.uri)
        for language, name in names.items():
            if skill.is_curated and concept.uri not in self._sure_uris:
                self._alternatives.append((skill, language, name))
            else:
                self._name(skill, language, name, concept.provenance)
        self._alternatives += [(skill, *pair) for pair in concept.alternatives if _fits(pair[1])]

    def save(self, broader: Iterable[tuple[str, str]]) -> None:
        Skill.objects.bulk_create(self._new_skills, batch_size=2000)
        references = ((uri, self._by_uri[uri].pk, uri in self._sure_uris) for uri in self._new_uris)
        copy_rows(Reference, ("uri", "skill_id", "is_sure"), references)
        labels = [
            (skill.pk, language, label_key(text), text, _is_everyday(text), provenance)
            for skill, language, text, provenance in self._labels
        ]
        copy_rows(Label, (*LABEL_COLUMNS, "provenance"), labels)
        alternatives, links = list(self._new_alternatives()), self._new_links(broader)
        copy_rows(Alternative, ("skill_id", "key", "language", "text"), alternatives)
        copy_rows(Link, (*LINK_COLUMNS, "provenance"), ((*row, "esco") for row in links))
        self.counts.update(labels=len(labels), alternatives=len(alternatives), links=len(links))

    def _find(
        self, names: Collection[str], short_names: Iterable[str]
    ) -> tuple[Skill | None, bool]:
        """The skill that we know by one of these names, and whether that leaves no doubt."""
        for name in names:
            if (found := self._lexicon.find(name)) and found.how != How.TYPO:
                return self._skills[found.concept.id], not found.name.is_everyday
        for name in names:
            if twin := self._by_key.get(label_key(name)):
                return twin, False
        for name in short_names:
            entry = self._lexicon.by_label(label_key(name))
            if entry and entry[0].kind in PRODUCT_KINDS:
                return self._skills[entry[0].id], False
        return None, False

    def _refer(self, concept: ForeignConcept, names: dict[str, str], known: Skill | None) -> Skill:
        self.counts["attached" if known else "created"] += 1
        self._new_uris.append(concept.uri)
        self._by_uri[concept.uri] = known or self._create(concept, names)
        return self._by_uri[concept.uri]

    def _create(self, concept: ForeignConcept, names: dict[str, str]) -> Skill:
        first = next(iter(names.values()))
        self._slugs.add(slug := free_slug(f"{concept.provenance} {first}", self._slugs))
        skill = Skill(
            slug=slug,
            kind=concept.kind,
            name_en=as_name(first),
            name_es=as_name(names.get("es", first)),
            provenance=concept.provenance,
            is_curated=False,
            edited_fields=[],
        )
        self._new_skills.append(skill)
        return skill

    def _name(self, skill: Skill, language: str, name: str, provenance: str) -> None:
        key = label_key(name)
        is_known = key in self._by_key or (skill.is_curated and self._lexicon.find(name))
        if is_known or (skill.pk, language, key) in self._removed:
            return
        if skill.pk and not skill.is_curated and (skill.slug, language) not in self._translated:
            translation = {f"name_{language}": as_name(name)}
            Skill.objects.filter(pk=skill.pk).update(**translation, embedder="")
        self._by_key[key] = skill
        self._translated.add((skill.slug, language))
        self._labels.append((skill, language, name, provenance))

    def _new_alternatives(self) -> Iterator[tuple[int, str, str, str]]:
        seen = set(Alternative.objects.values_list("skill", "key"))
        for skill, language, text in self._alternatives:
            key = label_key(text)
            if key not in self._by_key and (skill.pk, key) not in seen:
                seen.add((skill.pk, key))
                yield skill.pk, key, language, text

    def _new_links(self, broader: Iterable[tuple[str, str]]) -> list[tuple[int, str, int]]:
        """Only an imported skill gains a parent: curators arrange their own."""
        pairs = ((self._by_uri.get(narrow), self._by_uri.get(broad)) for narrow, broad in broader)
        links = {
            (source.pk, LinkType.BROADER.value, target.pk)
            for source, target in pairs
            if source and target and source is not target and not source.is_curated
        }
        return sorted(links - set(Link.objects.values_list(*LINK_COLUMNS)))


def _fits(text: str) -> bool:
    return len(text) <= MAX_NAME_LENGTH and any(map(str.isalnum, text))


def _is_everyday(text: str) -> bool:
    first, *others = words(text)
    return not others and is_real_word(first)
