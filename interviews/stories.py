"""Notice what else a story names: other gaps, and other jobs' employers."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from interviews.cards import Card
from interviews.coverage import skill_ids_shown
from skillmemory.graph.models import Link
from skillmemory.language.folding import mentions, spaced, words
from skillmemory.models import Answer, Stance
from skillmemory.taxonomy.catalogue import current_lexicon


def also_answered(told: Card, others: Sequence[Card]) -> list[Card]:
    """The gaps still without a story that this card's story names."""
    if not told.is_told or told.stance != Stance.YES:
        return []
    shown = skill_ids_shown(current_lexicon(), told.story)

    def is_named(card: Card) -> bool:
        skill = card.enquiry.skill
        return mentions(told.story, card.question.wording) if skill.owner_id else skill.pk in shown

    untold = (card for card in others if card.may_be_yes and not card.story and not card.draft)
    return list(filter(is_named, untold))


def stories_by_skill(answers: Iterable[Answer], links: Iterable[Link]) -> dict[int, list[Answer]]:
    """By skill id, the stories told for other skills that show it: each once, the newest first."""
    told = {a.latest.pk: a for a in answers if a.latest.stance == Stance.YES}
    showing: dict[int, dict[str, Answer]] = defaultdict(dict)
    for link in sorted(links, key=lambda link: link.revision_id):
        if link.skill_id and (answer := told.get(link.revision_id)):
            showing[link.skill_id].setdefault(answer.latest.text, answer)
    return {skill_id: list(reversed(found.values())) for skill_id, found in showing.items()}


def foreign_employer(story: str, employers: Collection[str]) -> str:
    return foreign_employers([story], employers).get(story, "")


def foreign_employers(stories: Collection[str], employers: Collection[str]) -> dict[str, str]:
    """By story, the first employer that it names. Each text is folded only once."""
    told = {story: spaced(words(story)) for story in stories if story}
    names = [(spaced(words(name)), name) for name in sorted(employers)] if told else []
    return {
        story: next((name for key, name in names if key.strip() and key in text), "")
        for story, text in told.items()
    }
