"""Decide what an interview asks: each missing skill once, the most valuable first."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.db import transaction
from django.utils import timezone

from accounts.locking import lock_account
from interviews.gaps import Fit, Need, Standing, Status
from interviews.models import Interview, Question
from interviews.postings.extraction.findings import WEIGHTS, Importance
from interviews.postings.models import Requirement
from skillmemory.language.folding import label_key
from skillmemory.language.levels import rank
from skillmemory.language.vocabulary import LANGUAGES
from skillmemory.playbooks import playbook
from skillmemory.taxonomy.kinds import Kind
from skillmemory.taxonomy.models import Skill

_URGENCY = (Status.GAP, Status.REMEMBERED, Status.DECLINED, Status.COVERED)


@dataclass(frozen=True)
class Enquiry:
    """A skill, with each need that asking about it would settle and the option that names it."""

    demands: Sequence[tuple[Need, Standing]]
    is_answered: bool = False

    @cached_property
    def _leading(self) -> tuple[Need, Standing]:
        def urgency(demand: tuple[Need, Standing]) -> tuple[int, int, int]:
            need, wanted = demand[0], demand[1].requirement
            return _URGENCY.index(need.status), -rank(wanted.level), -WEIGHTS[wanted.importance]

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
        """Other skills that would do instead, unless a job insists on this one and it is open."""
        is_insisted_on = any(len(need.options) == 1 for need, _ in self.demands)
        if is_insisted_on and self.lead.status != Status.DECLINED:
            return []
        return [option for option in self.need.options if option is not self.lead]

    @property
    def other_wordings(self) -> list[str]:
        """How else the jobs put what this one question stands for."""
        rows = (
            option.requirement for need, option in self.demands if need.status == self.need.status
        )
        wordings = {label_key(row.text): row.text for row in rows}
        wordings.pop(label_key(self.lead.requirement.text), None)
        return list(wordings.values())

    @property
    def likely_line(self) -> str:
        """The line of the CV that seems to show it, while it is open."""
        evidence = self.lead.evidence
        return (
            evidence.line
            if evidence and evidence.is_likely and self.lead.status == Status.GAP
            else ""
        )

    @cached_property
    def helped(self) -> dict[int, tuple[Need, Standing]]:
        """By posting id, the weightiest need of each job that an answer helps, or has helped."""
        unmet = [demand for demand in self.demands if not demand[0].is_met]
        uncovered = [demand for demand in self.demands if demand[0].status != Status.COVERED]
        # A job that this interview's answer has met still counts, so that a row keeps its place.
        counted = unmet if unmet and not self.is_answered else uncovered or self.demands
        by_job: dict[int, tuple[Need, Standing]] = {}
        for demand in sorted(counted, key=lambda demand: -_weight(demand[1])):
            by_job.setdefault(demand[1].requirement.posting_id, demand)
        return by_job

    @cached_property
    def jobs_by_importance(self) -> Counter[str]:
        return Counter(option.requirement.importance for _, option in self.helped.values())

    @cached_property
    def importance(self) -> Importance:
        return Importance(max(self.jobs_by_importance, key=WEIGHTS.__getitem__))

    @cached_property
    def lower_levels(self) -> list[Requirement]:
        """What other jobs would settle for: one open requirement per level, from the highest."""
        still_open = (
            o.requirement for need, o in self.demands if o.status == need.status == Status.GAP
        )
        by_rank = {rank(wanted.level): wanted for wanted in still_open}
        asked = rank(self.lead.requirement.level)
        return [by_rank[place] for place in sorted(by_rank, reverse=True) if place < asked]

    @property
    def order(self) -> tuple[int, int, bool, bool]:
        """What helps most comes first, then what is concrete, then what is curated."""
        jobs = self.jobs_by_importance
        value = sum(WEIGHTS[importance] * count for importance, count in jobs.items())
        return (
            -value,
            -jobs[Importance.REQUIRED],
            self.skill.kind == Kind.INTERPERSONAL,
            self.skill.owner_id is not None,
        )


# Its released name.
Topic = Enquiry


def plan(interview: Interview, fits: Sequence[Fit]) -> list[tuple[Question, Enquiry]]:
    """The questions as the CV, the postings and memory stand now, written down if any is new."""
    questions = _questions(interview)
    enquiries = _enquiries(fits, questions)
    if any(_needs_writing(questions.get(pk), enquiry) for pk, enquiry in enquiries.items()):
        questions = _write_questions(interview, enquiries)
    return [
        (questions[pk], enquiry)
        for pk, enquiry in enquiries.items()
        if pk in questions and (enquiry.need.status != Status.COVERED or _is_begun(questions[pk]))
    ]


def aim(question: Question, requirement: Requirement, turn: int = 0) -> None:
    """Make the question ask about this requirement."""
    _point(question, requirement, turn)
    question.save()


def question_texts(skill: Skill, turn: int = 0) -> dict[str, str]:
    return {
        language: playbook(skill.kind, language).question(skill.name_mid_sentence(language), turn)
        for language in LANGUAGES
    }


@transaction.atomic
def ask_instead(question: Question, option: Requirement) -> None:
    """Turn from one option of an "A or B" to another. Each keeps its own draft and answer."""
    interview = question.interview
    lock_account(interview.owner)
    if not interview.questions.filter(skill=option.skill).exists():
        aim(Question(interview=interview), option)
    interview.questions.filter(skill=option.skill).update(
        chosen_at=timezone.now(), is_reopened=True
    )


def _point(question: Question, requirement: Requirement, turn: int) -> None:
    skill = requirement.skill
    question.skill, question.wording, question.level = skill, requirement.text, requirement.level
    question.texts = question_texts(skill, turn)
    question.state = Question.State.OPEN


def _weight(option: Standing) -> int:
    return WEIGHTS[option.requirement.importance]


def _questions(interview: Interview) -> dict[int, Question]:
    questions = interview.questions.select_related("draft", "follow_up", "tailored")
    return {question.skill_id: question for question in questions}


def _enquiries(fits: Sequence[Fit], questions: dict[int, Question]) -> dict[int, Enquiry]:
    needs = [need for fit in fits for need in fit.needs]
    demand: Counter[int] = Counter()
    for option in (o for need in needs if need.status != Status.COVERED for o in need.options):
        demand[option.requirement.skill_id] += _weight(option)
    by_skill = defaultdict(list)
    for need in needs:
        option = _option_to_ask(need, questions, demand)
        by_skill[option.requirement.skill_id].append((need, option))
    answered = {pk for pk, question in questions.items() if question.is_settled}
    enquiries = (Enquiry(demands, pk in answered) for pk, demands in by_skill.items())
    return {
        enquiry.skill.pk: enquiry
        for enquiry in sorted(enquiries, key=lambda enquiry: enquiry.order)
    }


def _option_to_ask(need: Need, questions: dict[int, Question], demand: Counter[int]) -> Standing:
    """An open need stays on the option being answered, even after a no, so it is asked once."""
    if len(need.options) == 1:
        return need.options[0]

    def is_eligible(option: Standing) -> bool:
        question = questions.get(option.requirement.skill_id)
        is_taken_up = question is not None and (question.is_settled or question.is_reopened)
        return option.status == need.status or (need.status == Status.GAP and is_taken_up)

    def preference(option: Standing) -> tuple[float, int]:
        question = questions.get(option.requirement.skill_id)
        chosen = question.chosen_at.timestamp() if question else 0
        return chosen, demand[option.requirement.skill_id]

    return max(filter(is_eligible, need.options), key=preference)


def _needs_writing(question: Question | None, enquiry: Enquiry) -> bool:
    if question is None:
        return enquiry.need.status != Status.COVERED
    # After "no" to one job's C1, another job's B1 is still open.
    return enquiry.lead.status == Status.GAP and question.level != enquiry.lead.requirement.level


@transaction.atomic
def _write_questions(interview: Interview, enquiries: dict[int, Enquiry]) -> dict[int, Question]:
    lock_account(interview.owner)
    questions = _questions(interview)
    turns: Counter[str] = Counter()
    # One moment for all, so that none of them counts as chosen over another.
    now, written = timezone.now(), []
    for pk, enquiry in enquiries.items():
        if _needs_writing(questions.get(pk), enquiry):
            question = questions.get(pk) or Question(interview=interview, chosen_at=now)
            _point(question, enquiry.lead.requirement, turns[enquiry.skill.kind])
            turns[enquiry.skill.kind] += 1
            written.append(question)
    Question.objects.bulk_update(
        [question for question in written if question.pk], ["wording", "level", "texts", "state"]
    )
    Question.objects.bulk_create(question for question in written if not question.pk)
    return _questions(interview)


def _is_begun(question: Question) -> bool:
    return question.is_settled or hasattr(question, "draft")
