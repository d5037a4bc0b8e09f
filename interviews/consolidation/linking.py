"""Bring one memory's graph and notices up to date."""

from collections.abc import Collection

from django.db import transaction

from accounts.locking import lock_account
from accounts.models import User
from interviews.consolidation.reading import StoryReader
from skillmemory.graph.links import drop_outdated_links, links_of, stamps_of, store_links
from skillmemory.graph.notices import update_notices
from skillmemory.models import Answer
from skillmemory.recall import answers_by_skill
from skillmemory.roles import roles_of
from skillmemory.taxonomy.catalogue import current_lexicon
from skillmemory.taxonomy.lexicon import Lexicon

STORIES_PER_LOCK = 20


def update_graph(owner: User, *, is_sample: bool) -> None:
    while _read_some_stories(owner, current_lexicon(), is_sample=is_sample):
        pass
    with transaction.atomic():
        lock_account(owner)
        memory = answers_by_skill(owner, is_sample=is_sample)
        drop_outdated_links(owner, memory.values(), is_sample=is_sample)
        update_notices(owner, memory, links_of(owner, is_sample=is_sample), is_sample=is_sample)


@transaction.atomic
def _read_some_stories(owner: User, lexicon: Lexicon, *, is_sample: bool) -> bool:
    """Return whether any is left. Under the lock, so that none can be forgotten meanwhile."""
    lock_account(owner)
    answers = answers_by_skill(owner, is_sample=is_sample).values()
    reader = _reader(owner, lexicon, answers, is_sample=is_sample)
    stamp, stamps = reader.stamp(), stamps_of(owner)
    unread = [a for a in answers if a.latest.text and stamps.get(a.latest.pk) != stamp]
    store_links({a.latest.pk: reader.links_in(a) for a in unread[:STORIES_PER_LOCK]}, stamp)
    return len(unread) > STORIES_PER_LOCK


def _reader(
    owner: User, lexicon: Lexicon, answers: Collection[Answer], *, is_sample: bool
) -> StoryReader:
    employers = [role.employer for role in roles_of(owner, is_sample=is_sample) if role.employer]
    skills = [answer.skill for answer in answers]
    return StoryReader(owner, lexicon, skills, employers, is_sample=is_sample)
