"""The graph as an interview needs it, even if no worker has read the latest stories."""

from collections.abc import Collection

from accounts.models import User
from interviews.consolidation.reading import StoryReader
from skillmemory.graph.links import links_of, stamps_of
from skillmemory.graph.models import Link
from skillmemory.models import Answer
from skillmemory.retrieval.stories import stories_for
from skillmemory.taxonomy.catalogue import current_lexicon
from skillmemory.taxonomy.models import Skill

NEWEST_READ_AT_ONCE = 5
CANDIDATES_PER_SKILL = 4


def fresh_links(
    owner: User, answers: Collection[Answer], wanted: Collection[Skill], *, is_sample: bool
) -> list[Link]:
    """The stored links, and those of the few stories that are worth reading now."""
    lexicon, stamps = current_lexicon(), stamps_of(owner)
    unread = [a for a in answers if a.latest.text and a.latest.pk not in stamps]
    # A posting may bring a name that nobody knew to look for when the story was read.
    unlisted = [skill for skill in wanted if skill.pk not in lexicon.concepts]
    worth_reading = {
        *sorted(unread, key=lambda answer: answer.updated_at)[-NEWEST_READ_AT_ONCE:],
        *_candidates(wanted, unread),
        *_candidates(unlisted, answers),
    }
    reader = StoryReader(owner, lexicon, unlisted, is_sample=is_sample)
    found = [link for answer in worth_reading for link in reader.links_in(answer)]
    stored = links_of(owner, is_sample=is_sample).exclude(skill=None)
    return list({(link.revision_id, link.skill_id): link for link in (*stored, *found)}.values())


def _candidates(wanted: Collection[Skill], answers: Collection[Answer]) -> list[Answer]:
    """Recall finds the names cheaply. Whether the person claims them takes a closer reading."""
    recalled = stories_for(wanted, answers).values()
    return [r.answer for found in recalled for r in found[:CANDIDATES_PER_SKILL] if r.answer]
