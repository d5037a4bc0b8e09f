"""An interview as the person sees it: what to tick, what to tell and what to confirm."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from django.core.paginator import Page, Paginator
from django.http import Http404

from interviews.background import Background
from interviews.cards import Card, Step
from interviews.demand import Demand
from interviews.enquiries import Tier
from interviews.follow_ups import pending_follow_up
from interviews.gaps import Coverage, Fit, Need, Standing, Status, fits
from interviews.models import Interview, Question
from interviews.planning import plan
from interviews.postings.extraction.findings import Importance
from interviews.postings.models import Condition, Posting
from skillmemory.models import Stance
from skillmemory.playbooks import deserves_a_story

FEWEST_STORIES, MOST_STORIES = 3, 5
SHORT_LIST = 8
# No more than a person reads before one tap confirms them all.
MOST_OFFERED = 20
# Limits for an interview on several jobs, which can have a thousand gaps.
TICKS_PER_PAGE = 20
MOST_REMEMBERED_CARDS = 5
# Each takes two of the 1,000 fields that Django accepts in a form.
MOST_CONFIRMED_AT_ONCE = 400


@dataclass(frozen=True)
class TickGroup:
    """`more` are folded away."""

    tier: Tier
    first: Sequence[Card]
    more: Sequence[Card]

    @property
    def has_begun_more(self) -> bool:
        return any(card.stance or card.error for card in self.more)


@dataclass
class Board:
    interview: Interview
    fits: Sequence[Fit]
    cards: Sequence[Card]
    page_number: str | None = None

    stances = Stance.choices

    @cached_property
    def background(self) -> Background:
        return Background(self.interview.owner, self.interview.is_sample)

    def card(self, question_id: int) -> Card:
        for card in self.cards:
            if card.question.pk == question_id:
                return card
        raise Http404

    @property
    def has_many_jobs(self) -> bool:
        return len(self.fits) > 1

    @cached_property
    def new(self) -> list[Card]:
        """In the order of the page."""
        return [*self.likely, *self.confirmed_likely, *self.to_tick]

    @cached_property
    def likely(self) -> list[Card]:
        return [card for card in self.cards if card.step == Step.NEW and card.likely_line]

    @property
    def offered(self) -> list[Card]:
        return self.likely[:MOST_OFFERED]

    @cached_property
    def confirmed_likely(self) -> list[Card]:
        return [card for card in self.cards if card.step == Step.NEW and card.is_confirmed_likely]

    @cached_property
    def to_tick(self) -> list[Card]:
        """By tier. With several jobs that is within each round, so the first still helps most."""
        cold = [
            card
            for card in self.cards
            if card.step == Step.NEW and not (card.likely_line or card.is_confirmed_likely)
        ]
        size = TICKS_PER_PAGE if self.has_many_jobs else len(cold) or 1
        rounds = (cold[start : start + size] for start in range(0, len(cold), size))
        return [c for cards in rounds for c in sorted(cards, key=lambda card: card.enquiry.tier)]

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
    def to_confirm(self) -> list[Card]:
        fields = accumulate(2 + len(card.enquiry.joined) for card in self.unconfirmed)
        return self.unconfirmed[: sum(count <= 2 * MOST_CONFIRMED_AT_ONCE for count in fields)]

    @property
    def confirmed_at_once(self) -> int:
        return sum(1 + len(card.enquiry.joined) for card in self.to_confirm)

    @property
    def offers_confirm_all(self) -> bool:
        """A row has no button of its own."""
        in_brief = (card.question not in self.asked_in_full for card in self.unconfirmed)
        return self.confirmed_at_once > 1 or any(in_brief)

    @cached_property
    def remembered_in_brief(self) -> list[Card]:
        """The less helpful of many, and what an answer on this page has settled.

        Not one that needs a look, or that the person is editing.
        """
        here = {card.answer for card in self.cards if card.question.is_settled}

        def follows_from_another(card: Card) -> bool:
            if card.carried:
                return card.carried.source in here
            is_new = card.answer is not None and card.answer.created_at > self.interview.created_at
            return is_new and card.question.is_settled and not card.story

        most = MOST_REMEMBERED_CARDS if self.has_many_jobs else len(self.remembered)
        return [
            card
            for place, card in enumerate(self.remembered)
            if place >= most or follows_from_another(card)
            if not (card.question.story or card.draft or card.error or card.foreign_employer)
        ]

    @cached_property
    def remembered_in_full(self) -> list[Card]:
        brief = {card.question for card in self.remembered_in_brief}
        return [card for card in self.remembered if card.question not in brief]

    @cached_property
    def asked_in_full(self) -> set[Question]:
        return {card.question for card in self.remembered_in_full}

    @cached_property
    def stories(self) -> list[Card]:
        """The few most valuable yeses, and any card that the person opened."""
        yeses = (card for card in self.to_tick if card.stance == Stance.YES)
        worth_telling = [card for card in yeses if deserves_a_story(card.enquiry.skill)]
        worth_telling.sort(key=lambda card: card.enquiry.order)
        # One story of a soft skill is enough while there is anything concrete to tell.
        soft = [card.question for card in worth_telling if card.enquiry.tier == Tier.SOFT]
        worth_telling.sort(key=lambda card: card.question in soft[1:])
        wanted = min(max(len(self.to_tick) // 3, FEWEST_STORIES), MOST_STORIES)
        chosen = {card.question for card in worth_telling[:wanted]}
        return [card for card in self.new if card.question in chosen or _is_taken_up(card)]

    @cached_property
    def page(self) -> "Page[Card] | None":
        """One round of the list, when several jobs leave too many gaps to show at once."""
        if not self.has_many_jobs or len(self.to_tick) <= TICKS_PER_PAGE:
            return None
        return Paginator(self.to_tick, TICKS_PER_PAGE).get_page(self.page_number)

    @cached_property
    def first_ticks(self) -> list[Card]:
        """All that some job requires, and as much of the rest as keeps the list short."""
        if self.page:
            return list(self.page)
        optional = [card for card in self.to_tick if not card.is_required]
        if len(self.to_tick) <= SHORT_LIST + FEWEST_STORIES:
            return self.to_tick
        room = max(SHORT_LIST - len(self.to_tick) + len(optional), 0)
        folded = {card.question for card in optional[room:]}
        return [card for card in self.to_tick if card.question not in folded]

    @cached_property
    def more_ticks(self) -> list[Card]:
        if self.page:
            return []
        shown = {card.question for card in self.first_ticks}
        return [card for card in self.to_tick if card.question not in shown]

    @property
    def tick_groups(self) -> list[TickGroup]:
        lists = [*self.errors_off_page, *self.first_ticks], self.more_ticks
        groups = (
            TickGroup(tier, *([c for c in cards if c.enquiry.tier == tier] for cards in lists))
            for tier in Tier
        )
        return [group for group in groups if group.first or group.more]

    @property
    def errors_off_page(self) -> list[Card]:
        shown = {card.question for card in self.first_ticks}
        return [c for c in self.to_tick if c.error and c.question not in shown] if self.page else []

    @cached_property
    def essential(self) -> list[Card]:
        """What is required, or the first round when there are several."""
        if self.page:
            return self.to_tick[:TICKS_PER_PAGE]
        return [card for card in self.to_tick if card.is_required]

    @property
    def essential_done(self) -> int:
        return sum(card.is_dealt_with for card in self.essential)

    @property
    def is_enough(self) -> bool:
        return (
            all(card.is_dealt_with for card in self.essential)
            and all(card.is_told or card.is_skipped or not card.may_be_yes for card in self.stories)
            and not (self.unconfirmed or self.likely)
        )

    @cached_property
    def jobs(self) -> list[Fit]:
        """Those that the interview is about. The rest are `left_out`."""
        bare = [fit.posting for fit in self.fits if not fit.needs]
        set_by = set(Condition.objects.filter(posting__in=bare).values_list("posting", flat=True))
        return [fit for fit in self.fits if fit.needs or fit.posting.pk in set_by]

    @property
    def left_out(self) -> list[Posting]:
        asked = {fit.posting.pk for fit in self.jobs}
        return [fit.posting for fit in self.fits if fit.posting.pk not in asked]

    @cached_property
    def jobs_fully_answered(self) -> int:
        """How many have no required skill left open."""

        def is_open(need: Need) -> bool:
            importance = need.best.requirement.importance
            return need.status == Status.GAP and importance == Importance.REQUIRED

        return sum(not any(map(is_open, fit.needs)) for fit in self.jobs)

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
    def pointed_at(self) -> list[Standing]:
        """What the person has shown in their CV, each skill once."""
        options = (option for need in self.needs for option in need.options)
        shown = (option for option in options if option.evidence and option.evidence.is_pointed_at)
        return list({option.requirement.skill_id: option for option in shown}.values())

    @property
    def coverage(self) -> Coverage:
        return Coverage(Counter(need.status for need in self.needs))

    @property
    def traits(self) -> list[str]:
        return list(dict.fromkeys(row.skill.name for fit in self.fits for row in fit.traits))

    @cached_property
    def job_count(self) -> int:
        return self.interview.owner.postings.filter(is_sample=self.interview.is_sample).count()


def _is_taken_up(card: Card) -> bool:
    return bool(card.question.story or card.draft or card.unsaved or pending_follow_up(card))


def board_of(interview: Interview, page_number: str | None = None) -> Board:
    board = Board(interview, (), (), page_number)
    board.fits = fits(interview.owner, list(interview.postings.all()), board.background)
    names = {fit.posting.pk: str(fit.posting) for fit in board.fits}
    board.cards = [
        Card(question, enquiry, demand=Demand(enquiry, names) if board.has_many_jobs else None)
        for question, enquiry in plan(interview, board.fits)
    ]
    return board
