"""Make again, a short step at a time, the vectors that another model made.

Each vector names its model, so what is left is always read from the rows themselves. That is why
the work can stop anywhere, and why changing back redoes only what had been changed.
"""

from dataclasses import dataclass

from django.db import transaction
from django.db.models import Count, QuerySet

from accounts.models import User
from skillmemory.language import embedder
from skillmemory.retrieval import index
from skillmemory.retrieval.choosing import chosen_model
from skillmemory.retrieval.models import Entry
from skillmemory.tasks import relink_person
from skillmemory.taxonomy import vectors
from skillmemory.taxonomy.announcing import taxonomy_changed
from skillmemory.taxonomy.models import Label, Skill
from skillmemory.work.models import Work

SKILLS_PER_STEP = 200


@dataclass(frozen=True)
class Share:
    left: int
    total: int

    @property
    def done(self) -> int:
        return self.total - self.left


@dataclass(frozen=True)
class Progress:
    model: str
    shared_skills: Share
    own_skills: Share
    entries: Share
    provisional_wordings: int

    @property
    def left(self) -> int:
        return self.shared_skills.left + self.own_skills.left + self.entries.left

    @property
    def total(self) -> int:
        return self.shared_skills.total + self.own_skills.total + self.entries.total


def progress() -> Progress:
    """Towards the model that the workers have chosen."""
    model = chosen_model()

    def share(rows: QuerySet[Skill] | QuerySet[Entry]) -> Share:
        left = Count("embedder", filter=vectors.by_another_than(model))
        return Share(**rows.exclude(embedder="").aggregate(left=left, total=Count("embedder")))

    shared, own = Skill.objects.filter(owner=None), Skill.objects.exclude(owner=None)
    provisional = Label.objects.filter(is_provisional=True).count()
    return Progress(model, share(shared), share(own), share(Entry.objects.all()), provisional)


def has_stale_vectors() -> bool:
    return vectors.stale().exists() or _stale_entries().exists()


def is_unfinished() -> bool:
    return has_stale_vectors() or _awaiting_relinking().exists()


def take_step() -> None:
    """The shared skills come first, since everybody's new wordings wait for them."""
    if vectors.are_shared_stale():
        _renew_shared_skills()
        return
    for owner in _awaiting_relinking():
        relink_person.request(owner.pk, owner)
    if vectors.stale().exists():
        vectors.renew(vectors.stale()[:SKILLS_PER_STEP])
    # At random, so that an answer which cannot be read holds up nobody else's.
    elif entry := _stale_entries().order_by("?").only("owner").first():
        index.renew(entry.owner)


def _renew_shared_skills() -> None:
    skills = vectors.stale().filter(owner=None).order_by("-is_curated", "pk")
    is_last_step = skills.count() <= SKILLS_PER_STEP
    if is_last_step:
        vectors.rebuild_indexes()
    with transaction.atomic():
        vectors.renew(skills[:SKILLS_PER_STEP])
        if is_last_step:
            # What curators changed meanwhile could not be followed by meaning.
            taxonomy_changed.send(None)


def _stale_entries() -> QuerySet[Entry]:
    return Entry.objects.filter(vectors.by_another_than(embedder.NAME))


def _awaiting_relinking() -> QuerySet[User]:
    provisional = Label.objects.filter(is_provisional=True).values("owner")
    requested = Work.objects.filter(chore=relink_person.name).values("subject_id")
    return User.objects.filter(pk__in=provisional).exclude(pk__in=requested)
