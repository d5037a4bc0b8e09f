"""Notice what else a story names: other gaps, and other jobs' employers."""

from collections.abc import Collection, Sequence

from interviews.cards import Card
from interviews.coverage import skills_shown_in
from skillmemory.language.folding import mentions
from skillmemory.models import Stance
from skillmemory.taxonomy.catalogue import current_lexicon


def also_answered(told: Card, others: Sequence[Card]) -> list[Card]:
    """The gaps still without a story that this card's story names."""
    if not told.is_told or told.stance != Stance.YES:
        return []
    shown = {concept.id for concept in skills_shown_in(told.story, current_lexicon())}

    def is_named(card: Card) -> bool:
        skill = card.topic.skill
        return mentions(told.story, card.question.wording) if skill.owner_id else skill.pk in shown

    untold = (card for card in others if card.may_be_yes and not card.story and not card.draft)
    return list(filter(is_named, untold))


def foreign_employer(story: str, employers: Collection[str]) -> str:
    if not story:
        return ""
    return next((name for name in sorted(employers) if mentions(story, name)), "")
