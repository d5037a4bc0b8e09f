"""What curators have changed since one person was last re-linked."""

from dataclasses import dataclass

from accounts.models import User
from skillmemory.language.folding import label_key
from skillmemory.language.wrappers import unwrap
from skillmemory.taxonomy.alignment import label_that_says
from skillmemory.taxonomy.catalogue import survivors
from skillmemory.taxonomy.counterparts import skills_within
from skillmemory.taxonomy.lexicon import Lexicon
from skillmemory.taxonomy.models import Bookmark, Change, Label
from skillmemory.taxonomy.vectors import are_shared_stale, unembedded

# Beyond this many, trying each skill on a wording costs more than looking the wording up.
_MOST_SKILLS = 25
_ABOUT_THE_QUEUE = (Change.Action.IGNORED, Change.Action.RESTORED)


@dataclass(frozen=True)
class News:
    """An import or an upgrade `is_sweeping`: it does not say which skills it touched."""

    skill_ids: frozenset[int]
    is_sweeping: bool
    read_up_to: Change | None
    provisional_keys: frozenset[str] = frozenset()

    def may_affect(self, wording: str, lexicon: Lexicon) -> bool:
        """Whether the wording is worth looking up again, which takes a search by meaning."""
        if self.is_sweeping or label_key(wording) in self.provisional_keys or lexicon.find(wording):
            return True
        changed = {lexicon.concepts[pk] for pk in self.skill_ids if pk in lexicon.concepts}
        term = unwrap(wording).text
        if changed and not changed.isdisjoint(skills_within(term, lexicon)):
            return True
        return any(label_that_says(term, concept, lexicon) for concept in changed)

    def mark_read(self, owner: User) -> None:
        if self.read_up_to:
            Bookmark.objects.update_or_create(owner=owner, defaults={"change": self.read_up_to})
        if self.provisional_keys:
            settled = Label.objects.filter(owner=owner, key__in=self.provisional_keys)
            settled.update(is_provisional=False)


def news_for(owner: User) -> News:
    """Changes are logged with the taxonomy locked, so their ids give the order of effect."""
    log = Change.objects.exclude(action__in=_ABOUT_THE_QUEUE).only("skill", "survivor")
    # An edit with no skill is an occupation's, and changes what no wording means.
    log = log.exclude(skill=None, action__in=(Change.Action.CREATED, Change.Action.EDITED))
    if bookmark := Bookmark.objects.filter(owner=owner).first():
        unread = log.filter(pk__gt=bookmark.change_id)
    else:
        unread = log.filter(created_at__gte=owner.date_joined)
    changes, merges = list(unread.order_by("-pk")[: _MOST_SKILLS + 1]), survivors()
    provisional = Label.objects.filter(owner=owner, is_provisional=True)
    keys = frozenset(provisional.values_list("key", flat=True))
    return News(
        frozenset(merges[pk] for c in changes for pk in (c.skill_id, c.survivor_id) if pk),
        is_sweeping=len(changes) > _MOST_SKILLS or not all(c.skill_id for c in changes),
        # A skill without its vector may be missed, so its change stays unread.
        read_up_to=changes[0] if changes and not unembedded().exists() else None,
        provisional_keys=keys if keys and not are_shared_stale() else frozenset(),
    )
