"""Sum up the interviews that have ended, and let their working memory go."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.db.models import Count
from django.utils import timezone

from accounts.locking import lock_account
from accounts.models import User
from interviews.models import Interview
from skillmemory.graph.models import Summary
from skillmemory.graph.signals import consolidated
from skillmemory.graph.summaries import summarise
from skillmemory.models import Episode, Event

ABANDONED_AFTER = timedelta(days=7)
# How long somebody who came back to a finished interview is taken to be still in it.
RETURN_VISIT = timedelta(hours=12)


@transaction.atomic
def close_interviews(owner: User) -> None:
    lock_account(owner)
    transcripts = _transcripts(owner)
    at_rest = []
    for interview in owner.interviews.annotate(asked=Count("questions")):
        transcript = transcripts.get(str(interview), [])
        is_finished = interview.status == Interview.Status.FINISHED
        if transcript and (is_finished or _is_or_was_abandoned(transcript)):
            summarise(transcript, questions=interview.asked, is_finished=is_finished)
        if is_finished and not _is_revisited(transcript):
            at_rest.append(interview.pk)
    consolidated.send(Summary, owner=owner, interview_ids=at_rest)


def _transcripts(owner: User) -> dict[str, list[Episode]]:
    """By occasion, oldest first."""
    episodes = owner.episodes.exclude(occasion="").exclude(event=Event.SENT).order_by("pk")
    transcripts = defaultdict(list)
    for episode in episodes.select_related("revision", "summary").defer("jobs", "revision__text"):
        transcripts[episode.occasion].append(episode)
    return transcripts


def _is_or_was_abandoned(transcript: Sequence[Episode]) -> bool:
    return hasattr(transcript[0], "summary") or _silence(transcript) > ABANDONED_AFTER


def _is_revisited(transcript: Sequence[Episode]) -> bool:
    has_gone_on = bool(transcript) and transcript[-1].event != Event.FINISHED
    return has_gone_on and _silence(transcript) < RETURN_VISIT


def _silence(transcript: Sequence[Episode]) -> timedelta:
    return timezone.now() - transcript[-1].created_at
