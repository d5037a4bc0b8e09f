"""An interview as the person sees it: what to tick, what to tell and what to confirm."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.http import Http404

from interviews.cards import Card, Step
from interviews.gaps import Coverage, Fit, Need, Status, fits
from interviews.models import Interview
from interviews.planning import plan
from skillmemory.models import Stance
from skillmemory.playbooks import deserves_a_story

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
        worth_telling = [c for c in self.new if deserves_a_story(c.topic.skill) and c.may_be_yes]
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
