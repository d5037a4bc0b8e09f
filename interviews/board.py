"""An interview as the person sees it: what to tick, what to tell and what to confirm."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Count
from django.http import Http404

from interviews.cards import Card, Step
from interviews.gaps import Coverage, Fit, Need, Status, fits
from interviews.models import Interview
from interviews.planning import plan
from interviews.postings.models import Requirement
from interviews.stories import also_answered, foreign_employer
from skillmemory.episodes import first_jobs_of
from skillmemory.language.folding import label_key
from skillmemory.models import Role, Stance
from skillmemory.playbooks import STORY_KINDS
from skillmemory.recall import answers_by_skill, revision_counts, suggestions_for
from skillmemory.roles import roles_of

FEWEST_STORIES, MOST_STORIES = 3, 5
SHORT_LIST = 8


@dataclass
class Board:
    interview: Interview
    fits: Sequence[Fit]
    cards: Sequence[Card]

    stances = Stance.choices

    def card(self, question_id: int) -> Card:
        for card in self.cards:
            if card.question.pk == question_id:
                return card
        raise Http404

    @cached_property
    def new(self) -> list[Card]:
        return [card for card in self.cards if card.step == Step.NEW]

    @cached_property
    def remembered(self) -> list[Card]:
        return [card for card in self.cards if card.step == Step.REMEMBERED]

    @cached_property
    def declined(self) -> list[Card]:
        return [card for card in self.cards if card.step == Step.DECLINED]

    @cached_property
    def unconfirmed(self) -> list[Card]:
        return [card for card in self.remembered if not card.question.is_settled]

    @property
    def stories(self) -> list[Card]:
        """The few most valuable gaps that the person has not ruled out, and any they opened."""
        worth_telling = [c for c in self.new if c.topic.skill.kind in STORY_KINDS and c.may_be_yes]
        wanted = min(max(len(self.new) // 3, FEWEST_STORIES), MOST_STORIES)
        chosen = {card.question for card in worth_telling[:wanted]}
        return [
            c for c in self.new if c.question in chosen or c.question.story or c.draft or c.unsaved
        ]

    @cached_property
    def first_ticks(self) -> list[Card]:
        """All that some job requires, and as much of the rest as keeps the list short."""
        if len(self.new) <= SHORT_LIST + FEWEST_STORIES:
            return self.new
        return [c for place, c in enumerate(self.new) if c.is_required or place < SHORT_LIST]

    @cached_property
    def more_ticks(self) -> list[Card]:
        shown = {card.question for card in self.first_ticks}
        return [card for card in self.new if card.question not in shown]

    @property
    def has_begun_more_ticks(self) -> bool:
        return any(card.stance or card.error for card in self.more_ticks)

    @property
    def shows_ticks(self) -> bool:
        """With so few gaps that each has a card, a list would only repeat them."""
        return len(self.new) > FEWEST_STORIES or len(self.stories) < len(self.new)

    @property
    def is_enough(self) -> bool:
        required = [card for card in self.new if card.is_required]
        return (
            all(card.stance or card.is_skipped for card in required)
            and all(card.is_told or card.is_skipped or not card.may_be_yes for card in self.stories)
            and not self.unconfirmed
        )

    @cached_property
    def needs(self) -> list[Need]:
        """Each job's needs, with one row for those that several jobs share."""
        distinct: dict[object, Need] = {}
        for need in (need for fit in self.fits for need in fit.needs):
            key = frozenset((o.requirement.skill_id, o.requirement.level) for o in need.options)
            distinct.setdefault(key, need)
        return sorted(
            distinct.values(), key=lambda need: (Status.values.index(need.status), need.urgency)
        )

    @property
    def coverage(self) -> Coverage:
        return Coverage(Counter(need.status for need in self.needs))

    @property
    def traits(self) -> list[str]:
        return list(dict.fromkeys(row.skill.name for fit in self.fits for row in fit.traits))

    @cached_property
    def job_count(self) -> int:
        return self.interview.owner.postings.filter(is_sample=self.interview.is_sample).count()


def board_of(interview: Interview) -> Board:
    found = fits(interview.owner, list(interview.postings.all()))
    return Board(interview, found, [Card(*asked) for asked in plan(interview, found)])


def board_with_hints(interview: Interview) -> Board:
    """The board with all that only helps to answer: suggestions, demand, roles and warnings."""
    board, owner, is_sample = board_of(interview), interview.owner, interview.is_sample
    memory = answers_by_skill(owner, is_sample=is_sample)
    suggestions = suggestions_for([card.topic.skill for card in board.new], memory)
    roles = list(roles_of(owner, is_sample=is_sample))
    demand = _demand(interview)
    remembered = [card.answer for card in board.remembered if card.answer]
    elsewhere = _other_employers(interview, roles)
    for card in board.cards:
        card.roles = roles
        card.suggestions = suggestions.get(card.topic.skill.pk, [])
        card.wanted_by = demand.get(card.topic.skill.pk, 0)
        card.foreign_employer = foreign_employer(card.story, elsewhere)
    counts, first_jobs = revision_counts(remembered), first_jobs_of(remembered)
    for card in board.remembered:
        if card.answer:
            card.revision_count = counts.get(card.answer.pk, 0)
            card.first_job = first_jobs.get(card.answer.pk, "")
    quoted_lines = set()
    for card in board.stories:
        card.repeats_line = card.topic.lead.nearest_line in quoted_lines
        quoted_lines.add(card.topic.lead.nearest_line)
        card.has_story_card = True
        card.also_answers = also_answered(card, board.new)
    return board


def _demand(interview: Interview) -> dict[int, int]:
    """How many of the person's jobs want each skill."""
    wanted = Requirement.objects.filter(
        posting__owner=interview.owner,
        posting__is_sample=interview.is_sample,
        is_dismissed=False,
        skill__in=interview.questions.values("skill"),
    )
    return dict(wanted.order_by().values_list("skill").annotate(Count("posting", distinct=True)))


def _other_employers(interview: Interview, roles: Sequence[Role]) -> set[str]:
    """Companies that the person applied to elsewhere and never worked for."""
    others = interview.owner.postings.exclude(company="").order_by()
    own = {label_key(role.employer_name) for role in roles}
    here = {label_key(name) for name in interview.postings.values_list("company", flat=True)}
    # In an interview for several companies, a story that names one is wrong for the rest.
    exempt = own | here if len(here) == 1 else own
    names = others.values_list("company", flat=True).distinct()
    return {name for name in names if label_key(name) not in exempt}
