"""Decide what an interview asks: each missing skill once, the most valuable first."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from django.db import transaction

from accounts.locking import lock_account
from interviews.gaps import Fit, Need, Standing, Status
from interviews.models import Interview, Question
from interviews.postings.extraction.findings import Importance
from interviews.postings.models import Requirement
from skillmemory.language.levels import rank
from skillmemory.language.vocabulary import LANGUAGES
from skillmemory.playbooks import playbook
from skillmemory.taxonomy.kinds import Kind
from skillmemory.taxonomy.models import Skill

_WEIGHTS: dict[str, int] = {Importance.REQUIRED: 4, Importance.PREFERRED: 2, Importance.DUTY: 1}
_URGENCY = (Status.GAP, Status.REMEMBERED, Status.DECLINED, Status.COVERED)


@dataclass(frozen=True)
class Topic:
    """A skill, with each need that asking about it would settle and the option that names it."""

    demands: Sequence[tuple[Need, Standing]]

    @cached_property
    def _leading(self) -> tuple[Need, Standing]:
        def urgency(demand: tuple[Need, Standing]) -> tuple[int, int, int]:
            need, wanted = demand[0], demand[1].requirement
            return _URGENCY.index(need.status), -rank(wanted.level), -_WEIGHTS[wanted.importance]

        return min(self.demands, key=urgency)

    @property
    def need(self) -> Need:
        return self._leading[0]

    @property
    def lead(self) -> Standing:
        return self._leading[1]

    @property
    def skill(self) -> Skill:
        return self.lead.requirement.skill

    @property
    def alternatives(self) -> list[Standing]:
        """Other skills that would do instead, unless some job insists on this one."""
        if any(len(need.options) == 1 for need, _ in self.demands):
            return []
        return [option for option in self.need.options if option is not self.lead]

    @property
    def importance(self) -> Importance:
        importances = (option.requirement.importance for _, option in self.demands)
        return Importance(max(importances, key=_WEIGHTS.__getitem__))

    @property
    def order(self) -> tuple[int, bool, bool]:
        """What more jobs require comes first, then what is concrete, then what is curated."""
        value = sum(
            _WEIGHTS[option.requirement.importance]
            for need, option in self.demands
            if need.status != Status.COVERED
        )
        return -value, self.skill.kind == Kind.INTERPERSONAL, self.skill.owner_id is not None


def plan(interview: Interview, fits: Sequence[Fit]) -> list[tuple[Question, Topic]]:
    """The questions as the CV, the postings and memory stand now, written down if any is new."""
    questions = _questions(interview)
    topics = _topics(fits, asked=questions.keys())
    if any(_needs_writing(questions.get(pk), topic) for pk, topic in topics.items()):
        questions = _write_questions(interview, topics)
    return [
        (questions[pk], topic)
        for pk, topic in topics.items()
        if pk in questions and (topic.need.status != Status.COVERED or _is_begun(questions[pk]))
    ]


def aim(question: Question, requirement: Requirement, turn: int = 0) -> None:
    """Make the question ask about this requirement."""
    skill = requirement.skill
    question.skill, question.wording, question.level = skill, requirement.text, requirement.level
    question.texts = {
        language: playbook(skill.kind, language).question(skill.name_mid_sentence(language), turn)
        for language in LANGUAGES
    }
    question.state = Question.State.OPEN
    question.save()


@transaction.atomic
def ask_instead(question: Question, option: Requirement) -> None:
    """Turn the question about "A or B" to another option, unless that has its own."""
    lock_account(question.interview.owner)
    if not question.interview.questions.filter(skill=option.skill).exists():
        question.is_reopened = True
        aim(question, option)


def _questions(interview: Interview) -> dict[int, Question]:
    return {q.skill_id: q for q in interview.questions.select_related("draft")}


def _topics(fits: Sequence[Fit], asked: Collection[int]) -> dict[int, Topic]:
    needs = [need for fit in fits for need in fit.needs]
    demand = Counter(option.requirement.skill_id for need in needs for option in need.options)
    by_skill = defaultdict(list)
    for need in needs:
        option = max(
            (option for option in need.options if option.status == need.status),
            key=lambda o: (o.requirement.skill_id in asked, demand[o.requirement.skill_id]),
        )
        by_skill[option.requirement.skill_id].append((need, option))
    topics = sorted(map(Topic, by_skill.values()), key=lambda topic: topic.order)
    return {topic.skill.pk: topic for topic in topics}


def _needs_writing(question: Question | None, topic: Topic) -> bool:
    if question is None:
        return topic.need.status != Status.COVERED
    # After "no" to one job's C1, another job's B1 is still open.
    return topic.need.status == Status.GAP and question.level != topic.lead.requirement.level


@transaction.atomic
def _write_questions(interview: Interview, topics: dict[int, Topic]) -> dict[int, Question]:
    lock_account(interview.owner)
    questions = _questions(interview)
    turns: Counter[str] = Counter()
    for pk, topic in topics.items():
        if _needs_writing(questions.get(pk), topic):
            question = questions.get(pk) or Question(interview=interview)
            aim(question, topic.lead.requirement, turns[topic.skill.kind])
            turns[topic.skill.kind] += 1
    return _questions(interview)


def _is_begun(question: Question) -> bool:
    return question.is_settled or hasattr(question, "draft")
