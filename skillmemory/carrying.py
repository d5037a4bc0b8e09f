"""What an answer settles about other skills: across its topic, up from a yes and down from a no."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import Flag, auto
from functools import cached_property, lru_cache

from django.db.models.functions import Coalesce
from django.utils.translation import gettext as _

from accounts.languages import current_language
from accounts.models import User
from skillmemory.language.levels import Level, rank
from skillmemory.models import Answer, Exemption, Stance
from skillmemory.recall import current_answers
from skillmemory.statements import Statement
from skillmemory.taxonomy.caching import lexicon_index, per_lexicon
from skillmemory.taxonomy.catalogue import current_lexicon
from skillmemory.taxonomy.kinds import LinkType
from skillmemory.taxonomy.lexicon import Concept, Lexicon


class Way(Flag):
    """From the skill that was answered to the one that is wanted. Django is below Python."""

    ACROSS = auto()
    UP = auto()
    DOWN = auto()


def what_carries(said: Statement, way: Way, level: str) -> str | None:
    """The stance that `said` gives to another skill, wanted at this level, if it gives any."""
    if Way.ACROSS in way and (stance := said.stance_at(level)):
        return stance if stance == Stance.YES or Way.UP not in way else None
    if Way.UP in way and said.stance == Stance.YES and rank(level) <= rank(Level.BASIC):
        return Stance.YES
    # Someone who is learning AWS cannot claim Lambda yet, but has not said that they study it.
    if Way.DOWN in way and said.stance_at(Level.BASIC) in (Stance.NO, Stance.LEARNING):
        return Stance.NO
    return None


@dataclass(frozen=True)
class Carried:
    """An answer on another skill, and the stance that it gives to this one."""

    source: Answer
    way: Way
    stance: str
    skill: Concept

    @property
    def skill_name(self) -> str:
        return self.skill.name(current_language())

    @property
    def reason(self) -> str:
        if Way.ACROSS in self.way:
            wording = _("You said “%(stance)s” to %(source)s, which is the same topic.")
        elif self.stance == Stance.YES:
            wording = _("You said yes to %(source)s, which involves %(skill)s.")
        else:
            wording = _("You said “%(stance)s” to %(source)s, which %(skill)s builds on.")
        said = self.stance if Way.ACROSS in self.way else self.source.latest.stance
        names = {"source": self.source.wording, "skill": self.skill_name}
        return wording % {"stance": Stance(said).label, **names}

    @property
    def story(self) -> str:
        return self.source.latest.text if self.stance == Stance.YES else ""

    def proposal(self, level: str) -> Statement:
        """The source's story and place, as an answer at the level that is asked."""
        return replace(Statement.of(self.source.latest), level=level).below(None)


class Carrier:
    """Carries one memory's answers, given by skill id, to the skills that have none."""

    def __init__(self, memory: Mapping[int, Answer]) -> None:
        self._memory = memory

    @classmethod
    def near(cls, owner: User, skill_id: int, *, is_sample: bool) -> "Carrier":
        """For one skill, without reading the whole memory."""
        nearby = [skill_id, *_ways(current_lexicon(), skill_id)]
        answers = current_answers(owner).filter(is_sample=is_sample, skill__in=nearby)
        return cls({answer.skill_id: answer for answer in answers})

    def to(self, skill_id: int, level: str) -> Carried | None:
        """None if nothing carries, or if the answers that do disagree."""
        carried = self._all_to(skill_id, level)
        stance = _agreed(each.stance for each in carried)
        agreeing = (each for each in carried if each.stance == stance)
        return min(agreeing, key=_preference, default=None)

    def stances(self) -> dict[int, Mapping[str, str]]:
        """By skill id and then by level, all that memory settles, carried or not."""
        own = {pk: _gist(answer) for pk, answer in self._memory.items()}
        sources = {pk: [(said, Way.ACROSS)] for pk, said in own.items()} | {
            pk: [(own[answer.skill_id], way) for answer, way in found]
            for pk, found in self._sources.items()
        }
        settled = ((pk, _by_level(frozenset(found))) for pk, found in sources.items())
        return {pk: by_level for pk, by_level in settled if by_level}

    def stop(self, skill_id: int, level: str) -> None:
        """Exempt the skill from every answer that settles it now, so that one tap opens it."""
        Exemption.objects.bulk_create(
            (Exemption(answer=c.source, skill_id=skill_id) for c in self._all_to(skill_id, level)),
            ignore_conflicts=True,
        )

    def _all_to(self, skill_id: int, level: str) -> list[Carried]:
        return [
            Carried(answer, way, stance, self._lexicon.concepts[skill_id])
            for answer, way in self._sources.get(skill_id, ())
            if (stance := what_carries(Statement.of(answer.latest), way, level))
        ]

    @cached_property
    def _lexicon(self) -> Lexicon:
        return current_lexicon()

    @cached_property
    def _sources(self) -> dict[int, list[tuple[Answer, Way]]]:
        if not self._memory:
            return {}
        exempt, sources = self._exemptions(), defaultdict(list)
        for answer in self._memory.values():
            for skill_id, way in _ways(self._lexicon, answer.skill_id).items():
                if skill_id not in self._memory and (answer.pk, skill_id) not in exempt:
                    sources[skill_id].append((answer, way))
        return sources

    def _exemptions(self) -> set[tuple[int, int]]:
        """They follow a merge of either skill."""
        owners = {answer.owner_id for answer in self._memory.values()}
        return set(
            Exemption.objects.filter(answer__owner__in=owners).values_list(
                Coalesce("answer__superseded_by", "answer"), Coalesce("skill__merged_into", "skill")
            )
        )


def _agreed(stances: Iterable[str | None]) -> str | None:
    """A "learning" says more than a no, and does not contradict it."""
    said = set(filter(None, stances))
    if said == {Stance.NO, Stance.LEARNING}:
        return Stance.LEARNING
    return said.pop() if len(said) == 1 else None


def _preference(carried: Carried) -> tuple[bool, bool, int]:
    """A story before a bare yes, then the same topic, then the oldest, which stays put."""
    return not carried.story, Way.ACROSS not in carried.way, carried.source.pk


def _gist(answer: Answer) -> Statement:
    """Without its words, so that most answers are alike."""
    said = answer.latest
    return Statement(
        said.stance, level=said.level, ceiling=said.ceiling, ceiling_stance=said.ceiling_stance
    )


@lru_cache(maxsize=1000)
def _by_level(sources: frozenset[tuple[Statement, Way]]) -> Mapping[str, str]:
    return {
        level: stance
        for level in ("", *Level.values)
        if (stance := _agreed(what_carries(said, way, level) for said, way in sources))
    }


@per_lexicon(maxsize=10_000)
def _ways(lexicon: Lexicon, skill_id: int) -> dict[int, Way]:
    """By id, the skills that an answer on this one can reach. Each of them can reach it too."""
    if (concept := lexicon.concepts.get(skill_id)) is None:
        return {}
    reached = {
        Way.ACROSS: lexicon.topic_of(skill_id) - {skill_id},
        Way.UP: [implied.id for implied in lexicon.implied_by(concept)],
        Way.DOWN: _implying(lexicon).get(skill_id, []),
    }
    ways: dict[int, Way] = {}
    for way, skill_ids in reached.items():
        ways |= {pk: ways.get(pk, way) | way for pk in skill_ids}
    return ways


@lexicon_index
def _implying(lexicon: Lexicon) -> dict[int, list[int]]:
    below = defaultdict(list)
    for concept in lexicon.concepts.values():
        for implied in lexicon.implied_by(concept) if concept.links.get(LinkType.IMPLIES) else ():
            below[implied.id].append(concept.id)
    return dict(below)
