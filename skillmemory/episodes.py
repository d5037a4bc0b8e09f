"""Record what happened, and on which occasion."""

from dataclasses import dataclass

from accounts.models import User
from skillmemory.models import Answer, Episode, Event, Revision


@dataclass(frozen=True)
class Occasion:
    """Where a person is speaking. An interview has a `key`, and (title, employer) of its jobs."""

    origin: str
    key: str = ""
    jobs: tuple[tuple[str, str], ...] = ()
    is_sample: bool = False


def record(owner: User, event: Event, occasion: Occasion, revision: Revision | None = None) -> None:
    Episode.objects.create(
        owner=owner,
        event=event,
        revision=revision,
        occasion=occasion.key,
        jobs=[{"title": title, "employer": employer} for title, employer in occasion.jobs],
        is_sample=occasion.is_sample,
    )


def came_up(answer: Answer, occasion: Occasion) -> bool:
    episodes = Episode.objects.filter(owner=answer.owner_id, occasion=occasion.key)
    return episodes.filter(revision__answer=answer).exists()
