"""Decide what an interview asks: each missing skill or topic once, the most valuable first."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from django.db import transaction
from django.utils import timezone

from accounts.locking import lock_account
from interviews.enquiries import Enquiry, joined_up
from interviews.gaps import Fit, Need, Standing, Status
from interviews.models import Interview, Question
from interviews.postings.extraction.findings import WEIGHTS
from interviews.postings.models import Requirement
from skillmemory.language.vocabulary import LANGUAGES
from skillmemory.playbooks.stories import story_question
from skillmemory.taxonomy.catalogue import steady_lexicon
from skillmemory.taxonomy.models import Skill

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
    return {language: story_question(skill, language, turn) for language in LANGUAGES}


@transaction.atomic
def ask_instead(question: Question, option: Requirement) -> None:
    """Turn from one option of an "A or B" to another. Each keeps its own draft and answer."""
    interview = question.interview
    lock_account(interview.owner)
    chosen = question_on(interview, option)
    chosen.chosen_at, chosen.is_reopened = timezone.now(), True
    chosen.save(update_fields=["chosen_at", "is_reopened"])


def question_on(interview: Interview, wanted: Requirement) -> Question:
    """Written now, if another question has stood for it so far."""
    if not (question := interview.questions.filter(skill=wanted.skill).first()):
        aim(question := Question(interview=interview), wanted)
    return question


@transaction.atomic
def ask_separately(question: Question, enquiry: Enquiry) -> None:
    """Give each of the skills that it stands for a question of its own."""
    if enquiry.joined:
        for each in (enquiry, *enquiry.joined):
            ask_instead(question, each.lead.requirement)


def _point(question: Question, requirement: Requirement, turn: int) -> None:
    skill = requirement.skill
    question.skill, question.wording, question.level = skill, requirement.text, requirement.level
    question.texts = question_texts(skill, turn)
    question.state = Question.State.OPEN


def _questions(interview: Interview) -> dict[int, Question]:
    questions = interview.questions.select_related("draft", "follow_up", "tailored")
    return {question.skill_id: question for question in questions}


def _enquiries(fits: Sequence[Fit], questions: dict[int, Question]) -> dict[int, Enquiry]:
    needs = [need for fit in fits for need in fit.needs]
    demand: Counter[int] = Counter()
    for option in (o for need in needs if need.status != Status.COVERED for o in need.options):
        demand[option.requirement.skill_id] += WEIGHTS[option.requirement.importance]
    by_skill = defaultdict(list)
    for need in needs:
        option = _option_to_ask(need, questions, demand)
        by_skill[option.requirement.skill_id].append((need, option))
    answered = {pk for pk, question in questions.items() if question.is_settled}
    begun = {pk for pk, q in questions.items() if _is_begun(q) or q.story or q.is_reopened}
    enquiries = [Enquiry(demands, pk in answered) for pk, demands in by_skill.items()]
    return {each.skill.pk: each for each in joined_up(enquiries, begun)}


def _option_to_ask(need: Need, questions: dict[int, Question], demand: Counter[int]) -> Standing:
    """An open need stays on the option being answered, even after a no, so it is asked once."""
    if len(need.options) == 1:
        return need.options[0]

    def is_eligible(option: Standing) -> bool:
        question = questions.get(option.requirement.skill_id)
        is_taken_up = question is not None and (question.is_settled or question.is_reopened)
        return option.status == need.status or (need.status == Status.GAP and is_taken_up)

    def preference(option: Standing) -> tuple[float, bool, int]:
        question = questions.get(option.requirement.skill_id)
        chosen = question.chosen_at.timestamp() if question else 0
        return chosen, bool(option.likely_line), demand[option.requirement.skill_id]

    return max(filter(is_eligible, need.options), key=preference)


def _needs_writing(question: Question | None, enquiry: Enquiry) -> bool:
    if question is None:
        return enquiry.need.status != Status.COVERED
    # After "no" to one job's C1, another job's B1 is still open.
    return enquiry.lead.status == Status.GAP and question.level != enquiry.lead.requirement.level


@transaction.atomic
@steady_lexicon()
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
