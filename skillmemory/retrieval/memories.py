"""A person's current answers, each with the entities that it carries."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import chain
from typing import Any

from django.dispatch import Signal

from accounts.models import User
from skillmemory.language.folding import mentions
from skillmemory.models import Answer, Episode
from skillmemory.recall import current_answers
from skillmemory.retrieval.index import catch_up, story_of
from skillmemory.taxonomy.lexicon import Lexicon

# Sent with `owner` and `is_sample`. Receivers return (skill id, company, words kept for its job).
rewording = Signal()


@dataclass(frozen=True, slots=True)
class Telling:
    revision_id: int
    job_title: str
    at: datetime
    other_words: str = ""


@dataclass(frozen=True, eq=False)
class Memory:
    """`told` holds, by company, the last time that the answer was given for one of its jobs."""

    answer: Answer
    skills_named: list[int]
    told: dict[str, Telling]

    @property
    def employer(self) -> str:
        role = self.answer.latest.role
        return role.employer_name if role else ""

    @property
    def companies(self) -> set[str]:
        return {self.employer, *self.told} - {""}

    def happened_at(self, company: str) -> bool:
        return company == self.employer or mentions(story_of(self.answer), company)


def memories_of(owner: User, lexicon: Lexicon, *, is_sample: bool) -> list[Memory]:
    answers = list(current_answers(owner).filter(is_sample=is_sample))
    named = catch_up(owner, answers, lexicon)
    told = _tellings(owner, is_sample=is_sample)
    _add_other_words(owner, answers, told, is_sample=is_sample)
    # An answer that was edited or forgotten a moment ago has no entry.
    return [Memory(a, named[a.latest.pk], told[a.pk]) for a in answers if a.latest.pk in named]


def _add_other_words(
    owner: User, answers: list[Answer], told: dict[int, dict[str, Telling]], *, is_sample: bool
) -> None:
    by_skill = {answer.skill_id: told[answer.pk] for answer in answers}
    offers: Sequence[tuple[object, Any]] = rewording.send(Telling, owner=owner, is_sample=is_sample)
    for skill_id, company, text in chain.from_iterable(rows for _receiver, rows in offers):
        if telling := by_skill.get(skill_id, {}).get(company):
            by_skill[skill_id][company] = replace(telling, other_words=text)


def _tellings(owner: User, *, is_sample: bool) -> dict[int, dict[str, Telling]]:
    episodes = Episode.objects.filter(owner=owner, is_sample=is_sample).exclude(jobs=[])
    rows = episodes.exclude(revision=None).order_by("pk")
    told: dict[int, dict[str, Telling]] = defaultdict(dict)
    columns = ("revision__answer", "revision__answer__superseded_by", "revision", "jobs")
    for answer_id, successor_id, revision_id, jobs, at in rows.values_list(*columns, "created_at"):
        for job in jobs:
            if job["employer"]:
                telling = Telling(revision_id, job["title"], at)
                told[successor_id or answer_id][job["employer"]] = telling
    return told
