"""Add to a board all that only helps to answer: suggestions, demand, origins and warnings."""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import Count

from interviews.board import Board, board_of
from interviews.cards import Card, StorySuggestion
from interviews.consolidation.noticing import fresh_links
from interviews.models import Interview
from interviews.postings.models import Requirement
from interviews.stories import also_answered, foreign_employers, stories_by_skill
from skillmemory.episodes import first_jobs_of
from skillmemory.graph.models import Link
from skillmemory.graph.notices import notices_due
from skillmemory.language.folding import label_key
from skillmemory.models import Answer, Role
from skillmemory.recall import Suggestion, revision_counts, suggestions_for
from skillmemory.roles import roles_of
from skillmemory.taxonomy.relations import Tie

STORIES_PER_SKILL = 2


def board_with_hints(interview: Interview) -> Board:
    board = board_of(interview)
    _add_hints(board, board.new)
    return board


def page_with_hints(interview: Interview, page_number: str | None) -> Board:
    """Suggestions are dear, so only the questions on this page get them."""
    board = board_of(interview, page_number)
    _add_hints(board, [*board.page, *board.stories] if board.page else board.new)
    for card in board.new:
        # After many bare ticks nearly every skill has a relative, with nothing to start from.
        card.suggestions = [
            s for s in card.suggestions if s.answer.latest.text or _may_be_the_same(card, s)
        ]
    return board


def _may_be_the_same(card: Card, suggestion: Suggestion | StorySuggestion) -> bool:
    """Two skills that curators keep apart are not."""
    are_curated = card.enquiry.skill.is_curated and suggestion.answer.skill.is_curated
    return suggestion.tie == Tie.SIMILAR and not are_curated


def _add_hints(board: Board, asked: Sequence[Card]) -> None:
    interview = board.interview
    roles = list(roles_of(interview.owner, is_sample=interview.is_sample))
    demand, elsewhere = _demand(interview), _other_employers(board, roles)
    for card in board.cards:
        card.roles = roles
        card.wanted_by = demand.get(card.enquiry.skill.pk, 0)
    shown = (*asked, *board.remembered)
    named = foreign_employers([card.story for card in shown], elsewhere)
    for card in shown:
        card.foreign_employer = named.get(card.story, "")
    _add_memories(board, asked)
    _add_origins(board)
    _mark_stories(board)


def _add_memories(board: Board, asked: Sequence[Card]) -> None:
    owner, is_sample = board.interview.owner, board.interview.is_sample
    memory = board.background.memory
    wanted = {card.enquiry.skill for card in (*asked, *board.declined)}
    links = fresh_links(owner, memory.values(), wanted, is_sample=is_sample)
    _add_suggestions(asked, memory, links)
    notices = defaultdict(list)
    for notice in notices_due(owner, memory, links):
        notices[notice.revision.pk].append(notice)
        if notice.story:
            notices[notice.story.pk].append(notice)
    for card in board.cards:
        card.notices = notices[card.base] if card.base else ()


def _add_suggestions(
    cards: Sequence[Card], memory: dict[int, Answer], links: Sequence[Link]
) -> None:
    """Stories that show the very skill come before the answers on its relatives."""
    relatives = suggestions_for({card.enquiry.skill for card in cards}, memory)
    stories = stories_by_skill(memory.values(), links)
    for card in cards:
        related = relatives.get(card.enquiry.skill.pk, [])
        offered = {card.story, *(suggestion.answer.latest.text for suggestion in related)}
        new = [a for a in stories.get(card.enquiry.skill.pk, []) if a.latest.text not in offered]
        card.suggestions = [*map(StorySuggestion, new[:STORIES_PER_SKILL]), *related]


def _add_origins(board: Board) -> None:
    cards = {card.answer: card for card in board.remembered if card.answer}
    counts, first_jobs = revision_counts(cards), first_jobs_of(cards)
    for answer, card in cards.items():
        card.revision_count = counts.get(answer.pk, 0)
        card.first_job = first_jobs.get(answer.pk, "")


def _mark_stories(board: Board) -> None:
    quoted_lines = set()
    for card in board.stories:
        card.has_story_card = True
        card.also_answers = also_answered(card, board.new)
        card.repeats_line = card.enquiry.lead.nearest_line in quoted_lines
        quoted_lines.add(card.enquiry.lead.nearest_line)


def _demand(interview: Interview) -> dict[int, int]:
    """How many of the person's jobs want each skill."""
    wanted = Requirement.objects.filter(
        posting__owner=interview.owner,
        posting__is_sample=interview.is_sample,
        is_dismissed=False,
        skill__in=interview.questions.values("skill"),
    )
    return dict(wanted.order_by().values_list("skill").annotate(Count("posting", distinct=True)))


def _other_employers(board: Board, roles: Sequence[Role]) -> set[str]:
    """Companies that the person applied to elsewhere and never worked for."""
    alike = board.interview.owner.postings.filter(is_sample=board.interview.is_sample)
    others = alike.exclude(company="").order_by()
    own = {label_key(role.employer_name) for role in roles}
    here = {label_key(fit.posting.company) for fit in board.fits}
    # In an interview for several companies, a story that names one is wrong for the rest.
    exempt = own | here if len(here) == 1 else own
    names = others.values_list("company", flat=True).distinct()
    return {name for name in names if label_key(name) not in exempt}
