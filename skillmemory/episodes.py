"""Record what happened, and on which occasion."""

from collections.abc import Collection
from dataclasses import dataclass

from django.db.models import F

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


def first_jobs_of(answers: Collection[Answer]) -> dict[int, str]:
    """By answer id, the job that it was first given for."""
    firsts = Episode.objects.filter(event=Event.ANSWERED, revision__answer__in=answers)
    return {
        episode.answer_id: episode.job_names[0]
        for episode in firsts.annotate(answer_id=F("revision__answer"))
        if episode.jobs
    }


def came_up(answer: Answer, occasion: Occasion) -> bool:
    episodes = Episode.objects.filter(owner=answer.owner_id, occasion=occasion.key)
    return episodes.filter(revision__answer=answer).exists()
