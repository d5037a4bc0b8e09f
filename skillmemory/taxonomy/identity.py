"""Decide which skill a wording names for one person.

Everything above compares skills by id alone, so this is the only place where "same" is decided.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from django.db import transaction
from django.db.models import QuerySet
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from pgvector.django import CosineDistance

from accounts.locking import lock_account
from accounts.models import User
from accounts.refusals import Refusal
from skillmemory.language import embedder
from skillmemory.language.folding import label_key, words
from skillmemory.language.tongues import language_of
from skillmemory.language.wrappers import unwrap
from skillmemory.taxonomy.alignment import label_that_says, says_the_same
from skillmemory.taxonomy.catalogue import current_lexicon, survivors
from skillmemory.taxonomy.counterparts import skills_within
from skillmemory.taxonomy.imported import imported_matches
from skillmemory.taxonomy.kinds import Kind
from skillmemory.taxonomy.lexicon import How, Lexicon
from skillmemory.taxonomy.models import IMPORTED, MAX_NAME_LENGTH, Correction, Label, Skill
from skillmemory.taxonomy.vectors import are_shared_stale, stale

_CANDIDATES = 12
_LONGEST_ACRONYM = 6


@dataclass(frozen=True)
class Identified:
    """`label` is the known wording that the term was matched with."""

    skill_id: int
    how: How
    label: str
    level: str = ""


def wording_key(wording: str) -> str:
    return label_key(unwrap(wording).text)


def check_wording(wording: str) -> None:
    if not label_key(wording):
        raise Refusal(_("Give the name of a skill."))
    if len(wording) > MAX_NAME_LENGTH:
        message = _("A skill’s name can have %(limit)d characters at most.")
        raise Refusal(message % {"limit": MAX_NAME_LENGTH})


class Identifier:
    """Identifies any number of wordings against one snapshot of the taxonomy."""

    def __init__(self, owner: User, lexicon: Lexicon | None = None) -> None:
        self.owner = owner
        self.lexicon = lexicon or current_lexicon()
        corrections = Correction.objects.filter(owner=owner)
        merges = survivors() if corrections else {}
        self._corrections = {
            (merges[c.instead_of_id], c.key, c.is_sample): merges[c.skill_id] for c in corrections
        }

    def find(self, wording: str) -> Identified | None:
        """Look the wording up, and store nothing."""
        found = self._by_label(wording) or self._by_meaning(wording, _vector_of(wording))
        return found and replace(found, skill_id=self.corrected(found.skill_id, wording))

    def identify(self, wording: str, kind: str = Kind.PRACTICE) -> Identified:
        found = self.match(wording, kind)
        return replace(found, skill_id=self.corrected(found.skill_id, wording))

    def match(self, wording: str, kind: str) -> Identified:
        """The skill before corrections. A wording that nothing matches becomes a new, own one."""
        check_wording(wording)
        return self._by_label(wording) or self._learn(wording, kind)

    def corrected(self, skill_id: int, wording: str, *, is_sample: bool = False) -> int:
        """The skill after this person's "Same skill" and "Not the same skill"."""
        seen = set()
        while self._corrections and skill_id not in seen:
            seen.add(skill_id)
            split = self._corrections.get((skill_id, wording_key(wording), is_sample))
            skill_id = split or self._corrections.get((skill_id, "", is_sample), skill_id)
        return skill_id

    def _by_label(self, wording: str) -> Identified | None:
        if found := self.lexicon.find(wording):
            return Identified(found.concept.id, found.how, found.name.text, found.level)
        label = Label.objects.filter(owner=self.owner, key=wording_key(wording)).first()
        if label is None:
            return None
        return Identified(label.skill_id, How.LABEL, label.text, unwrap(wording).level)

    def _by_meaning(self, wording: str, vector: embedder.Vectors) -> Identified | None:
        """pgvector proposes; a candidate is accepted only if it is the one that says the same."""
        core = unwrap(wording)
        shared = _nearest(Skill.objects.filter(owner=None, is_curated=True), vector)
        matches = self._shared_matches(core.text, shared)
        if len(matches) != 1:
            own = _nearest(Skill.objects.filter(owner=self.owner), vector)
            # Vectors of another model cannot be ranked, so each of those skills is tried.
            own += stale().filter(labels__owner=self.owner).values_list("pk", flat=True)
            met = Skill.objects.filter(provenance__in=IMPORTED, labels__owner=self.owner)
            matches = self._own_matches(core.text, shared + own + _nearest(met, vector))
        if not matches:
            # Imports come last, so that they join wordings without parting any.
            imported = _nearest(Skill.objects.filter(is_curated=False), vector)
            matches = imported_matches(core.text, imported, self.lexicon)
        if len(matches) != 1:
            return None
        ((skill_id, label),) = matches.items()
        return Identified(skill_id, How.MEANING, label, core.level)

    def _shared_matches(self, term: str, nearest: Sequence[int]) -> dict[int, str]:
        """A vector says little of an acronym, so the skills that the term names are tried too."""
        concepts = skills_within(term, self.lexicon)
        concepts.update(filter(None, map(self.lexicon.concepts.get, nearest)))
        labels = {concept.id: label_that_says(term, concept, self.lexicon) for concept in concepts}
        return {skill_id: label for skill_id, label in labels.items() if label}

    def _own_matches(self, term: str, nearest: Sequence[int]) -> dict[int, str]:
        labels = Label.objects.filter(owner=self.owner, skill__in=nearest)
        return {
            skill_id: text
            for skill_id, text in labels.values_list("skill_id", "text")
            if says_the_same(term, text, self.lexicon)
        }

    @transaction.atomic
    def _learn(self, wording: str, kind: str) -> Identified:
        core, vector = unwrap(wording), _vector_of(wording)
        lock_account(self.owner)
        if learnt_meanwhile := self._by_label(wording):
            return learnt_meanwhile
        is_provisional = are_shared_stale()
        found = self._by_meaning(wording, vector) or Identified(
            self._adopt(core.text, kind, vector), How.LABEL, core.text, core.level
        )
        Label.objects.create(
            owner=self.owner,
            skill_id=found.skill_id,
            text=core.text,
            key=label_key(core.text),
            language=language_of(core.text),
            is_provisional=is_provisional,
        )
        return found

    def _adopt(self, term: str, kind: str, vector: embedder.Vectors) -> int:
        """A placeholder for the term becomes the skill, so that what names it need not move."""
        waiting = Skill.objects.filter(owner=self.owner, placeholder_key=label_key(term))
        if placeholder := waiting.exclude(placeholder_key="").first():
            waiting.update(placeholder_key="", kind=kind, vector=vector, embedder=embedder.NAME)
            return placeholder.pk
        return create_own_skill(self.owner, term, kind, vector).pk


def create_own_skill(
    owner: User, wording: str, kind: str, vector: embedder.Vectors | None = None
) -> Skill:
    name = as_a_name(wording)[:MAX_NAME_LENGTH]
    return Skill.objects.create(
        owner=owner,
        kind=kind,
        name_en=name,
        name_es=name,
        vector=_vector_of(wording) if vector is None else vector,
        embedder=embedder.NAME,
    )


def as_a_name(wording: str) -> str:
    """In sentence case if it was shouted. Acronyms, "eCommerce" and "iOS" keep their letters."""
    if wording.isupper() and max(map(len, words(wording))) > _LONGEST_ACRONYM:
        return wording.capitalize()
    return capfirst(wording) if wording.split()[0].islower() else wording


def _vector_of(wording: str) -> embedder.Vectors:
    return _embedded(unwrap(wording).text.lower())


@lru_cache(maxsize=4096)
def _embedded(term: str) -> embedder.Vectors:
    vector: embedder.Vectors = embedder.embed([term])[0]
    return vector


def _nearest(skills: QuerySet[Skill], vector: embedder.Vectors) -> list[int]:
    ranked = skills.filter(embedder=embedder.NAME).order_by(CosineDistance("vector", vector))
    return list(ranked.values_list("pk", flat=True)[:_CANDIDATES])
