"""Record what happened, and on which occasion."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import datetime

from django.db.models import F, Q

from accounts.models import User
from skillmemory.models import Answer, Episode, Event, Revision


@dataclass(frozen=True)
class Occasion:
    """Where a person is speaking. An interview has a `key`, and (title, employer) of its jobs."""

    origin: str
    key: str = ""
    jobs: tuple[tuple[str, str], ...] = ()
    is_sample: bool = False
    proposed_by: str = ""


@dataclass(frozen=True)
class Application:
    job: str
    used_at: datetime
    was_sent: bool


def record(owner: User, event: Event, occasion: Occasion, revision: Revision | None = None) -> None:
    _episode(owner, event, occasion, revision).save()


def record_sent(owner: User, occasion: Occasion, revisions: Iterable[Revision]) -> None:
    """One episode for the download, and one for each answer in it, to be forgotten with it."""
    Episode.objects.bulk_create(
        _episode(owner, Event.SENT, occasion, revision) for revision in (None, *revisions)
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


def applications_using(answer: Answer) -> list[Application]:
    """The jobs that the answer was given for or sent to, the latest first."""
    own = Q(revision__answer=answer) | Q(revision__answer__superseded_by=answer)
    latest: dict[str, datetime] = {}
    sent = set()
    for episode in Episode.objects.filter(own).order_by("-created_at", "-pk"):
        for name in episode.job_names:
            latest.setdefault(name, episode.created_at)
        if episode.event == Event.SENT:
            sent.update(episode.job_names)
    return [Application(name, at, name in sent) for name, at in latest.items()]


def _episode(owner: User, event: Event, occasion: Occasion, revision: Revision | None) -> Episode:
    return Episode(
        owner=owner,
        event=event,
        revision=revision,
        occasion=occasion.key,
        jobs=[{"title": title, "employer": employer} for title, employer in occasion.jobs],
        is_sample=occasion.is_sample,
    )
