"""Work out where one person's wordings belong now that the taxonomy has changed."""

from collections import defaultdict
from functools import cached_property

from accounts.models import User
from skillmemory.language.folding import fold, label_key
from skillmemory.language.tongues import language_of
from skillmemory.language.vocabulary import LANGUAGES
from skillmemory.taxonomy.catalogue import current_lexicon, current_version, survivors
from skillmemory.taxonomy.deeds import root, vocabulary_of
from skillmemory.taxonomy.identity import Identifier, wording_key
from skillmemory.taxonomy.lexicon import Found
from skillmemory.taxonomy.mentions import find_mentions
from skillmemory.taxonomy.models import Change, Correction, Label, Removal, Skill
from skillmemory.taxonomy.news import news_for
from skillmemory.taxonomy.occupations import occupations_in

_NOBODY = 0
_LONGEST_AMBIGUOUS_LABEL = 2


class Succession:
    """Build it before locking the account, since it looks up the wordings of their own."""

    def __init__(self, owner: User) -> None:
        self.owner = owner
        self.news = news_for(owner)
        self._lexicon, self._merges = current_lexicon(), survivors()
        self._stranger = Identifier(User(pk=_NOBODY), self._lexicon)
        self._shared_skills: dict[str, int] = {}
        self._heirs: dict[int, int] = {}
        self._own_labels: dict[str, int] = {}
        self._successors: dict[str, int] = {}
        for text in Label.objects.filter(owner=owner).values_list("text", flat=True):
            self._successor_of(text)

    def update_own_wordings(self) -> None:
        """Point the person's labels and corrections at today's skills. Call it first."""
        self._heirs = self._find_heirs()
        for label in Label.objects.filter(owner=self.owner):
            self._repoint(label)
        for correction in Correction.objects.filter(owner=self.owner):
            self._hand_down(correction)

    def matched(self, skill_id: int, wording: str) -> int:
        """What a wording that was stored under `skill_id` names now, before corrections."""
        current, key = self._heir(skill_id), wording_key(wording)
        if found := self._lexicon.find(wording):
            return current if self._is_homonym(found, current, wording) else found.concept.id
        if current not in self._lexicon.concepts:
            return self._own_labels.get(key, current)
        if self._removed & {(current, key), (current, label_key(wording))}:
            return self._identifier.match(wording, self._lexicon.concepts[current].kind).skill_id
        return self._split_off(current, wording) or current

    def corrected(self, skill_id: int, wording: str, *, is_sample: bool = False) -> int:
        return self._identifier.corrected(skill_id, wording, is_sample=is_sample)

    def skill_for(self, skill_id: int, wording: str, *, is_sample: bool = False) -> int:
        return self.corrected(self.matched(skill_id, wording), wording, is_sample=is_sample)

    def is_outdated(self) -> bool:
        return self._lexicon.version != current_version()

    def _heir(self, skill_id: int) -> int:
        return self._merges[self._heirs.get(skill_id, skill_id)]

    def _successor_of(self, wording: str) -> int:
        """The shared skill for a wording of their own, or 0 if the news leaves it where it is."""
        if (key := label_key(wording)) not in self._successors:
            is_affected = self.news.may_affect(wording, self._lexicon)
            self._successors[key] = self._shared_skill_for(wording) if is_affected else 0
        return self._successors[key]

    def _shared_skill_for(self, wording: str) -> int:
        """What the wording would name for a newcomer, or 0."""
        if (key := label_key(wording)) not in self._shared_skills:
            found = self._stranger.find(wording)
            self._shared_skills[key] = found.skill_id if found else 0
        return self._shared_skills[key]

    def _find_heirs(self) -> dict[int, int]:
        """For each own skill, the shared one that now covers it, unless they were told apart."""
        names = Skill.objects.filter(owner=self.owner).values_list("pk", "name_en")
        heirs = {pk: heir for pk, name in names if (heir := self._successor_of(name))}
        splits = Correction.objects.filter(owner=self.owner, is_same=False).order_by("pk")
        for split, rejected in splits.values_list("skill", "instead_of"):
            if heirs.get(split) == self._merges[heirs.get(rejected, rejected)]:
                del heirs[split]
        return heirs

    def _repoint(self, label: Label) -> None:
        found = self._successor_of(label.text)
        skill_id = found if found in self._lexicon.concepts else self._heir(label.skill_id)
        if (skill_id, label.key) in self._removed:
            label.delete()
            return
        self._own_labels[label.key] = skill_id
        if skill_id != label.skill_id:
            Label.objects.filter(pk=label.pk).update(skill=skill_id)

    def _hand_down(self, correction: Correction) -> None:
        """Merges are not written here: they are read at look-up, so that they can be undone."""
        stored = correction.instead_of_id, correction.skill_id
        instead_of, skill = (self._heirs.get(pk, pk) for pk in stored)
        if (instead_of, skill) == stored:
            return
        correction.delete()
        if instead_of != skill:
            Correction.objects.get_or_create(
                owner=self.owner,
                instead_of_id=instead_of,
                key=correction.key,
                is_sample=correction.is_sample,
                defaults={"is_same": correction.is_same, "skill_id": skill},
            )

    def _is_homonym(self, found: Found, current: int, wording: str) -> bool:
        """The posting's context told the licence C from the language; the wording cannot.

        It also told a nurse's POC from a proof of concept, and the job "Chef" from the program.
        """
        concept = self._lexicon.concepts.get(current)
        if not concept or found.concept.id in self._once_merged[current]:
            return False
        if any(current in each.main for each in occupations_in(self._lexicon, wording)):
            return True
        is_its_own = root(fold(wording), "en") in vocabulary_of(self._lexicon, concept, "en")
        if is_its_own and wording.isupper() and concept.field != found.concept.field:
            return True
        is_ambiguous = found.name.is_everyday or len(found.name.text) <= _LONGEST_AMBIGUOUS_LABEL
        return is_ambiguous and concept.kind != found.concept.kind

    def _split_off(self, current: int, wording: str) -> int | None:
        """The skill, once merged into `current`, that a wording which is no label speaks of."""
        if not (others := self._once_merged[current]):
            return None
        mentions = find_mentions(wording, language_of(wording), self._lexicon)
        named = {self._shared_skill_for(wording)} - {0} or {m.concept.id for m in mentions}
        return None if current in named else min(named & others, default=None)

    @cached_property
    def _identifier(self) -> Identifier:
        return Identifier(self.owner, self._lexicon)

    @cached_property
    def _removed(self) -> set[tuple[int, str]]:
        labels = Removal.objects.filter(part__in=LANGUAGES).values_list("skill", "value")
        return {(self._merges[skill_id], key) for skill_id, key in labels}

    @cached_property
    def _once_merged(self) -> dict[int, set[int]]:
        found = defaultdict(set)
        undone = Change.objects.filter(action=Change.Action.UNMERGED)
        for skill_id, survivor_id in undone.values_list("skill", "survivor"):
            found[self._merges[survivor_id]].add(self._merges[skill_id])
        return found
