"""Read episodes as a diary: one entry for each interview, day of edits or CV that went out."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import cached_property
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import Case, F, Max, Q, QuerySet, TextField, When
from django.db.models.functions import Cast, TruncDate
from django.utils import timezone

from accounts.models import User
from skillmemory.graph.summaries import summaries_of, worded
from skillmemory.models import Episode, Event, Stance

ENTRIES_PER_PAGE = 15


@dataclass(frozen=True)
class Entry:
    """The episodes of one occasion on one day, the oldest first."""

    episodes: Sequence[Episode]
    summary: str = ""

    @property
    def at(self) -> datetime:
        return self.episodes[-1].created_at

    @property
    def day(self) -> date:
        return timezone.localdate(self.at)

    @property
    def occasion(self) -> str:
        return self.episodes[0].occasion

    @property
    def is_sample(self) -> bool:
        return self.episodes[0].is_sample

    @property
    def noted(self) -> Episode | None:
        """An accepted account of work with an assistant is an entry of its own."""
        return self.episodes[0] if Event.NOTED in self.events else None

    @cached_property
    def events(self) -> set[str]:
        return {episode.event for episode in self.episodes}

    @cached_property
    def jobs(self) -> list[str]:
        return list(dict.fromkeys(name for each in self.episodes for name in each.job_names))

    @cached_property
    def origins(self) -> list[str]:
        said = (each.revision for each in self.episodes if each.revision)
        return list(dict.fromkeys(revision.get_origin_display() for revision in said))

    @cached_property
    def stories(self) -> list[Episode]:
        return [each for each in self._said if each.revision and each.revision.text]

    @cached_property
    def ticks(self) -> list[tuple[str, list[Episode]]]:
        """Answers with no words under their stance, but for a tick that grew into a story."""
        last = {each.revision.answer_id: each for each in self._said if each.revision}
        by_stance = defaultdict(list)
        for each in last.values():
            if each.revision and not each.revision.text:
                by_stance[each.revision.stance].append(each)
        return [(str(stance.label), by_stance[stance]) for stance in Stance if stance in by_stance]

    @cached_property
    def _said(self) -> list[Episode]:
        """A CV that is downloaded in two formats says everything twice."""
        return list({each.revision_id: each for each in self.episodes}.values())


def page_of(
    owner: User, episodes: QuerySet[Episode], number: str | None
) -> tuple[Page[Any], list[Entry]]:
    """Pages count entries, so that no interview is cut in two."""
    keyed = episodes.annotate(
        day=TruncDate("created_at"),
        key=Case(
            When(event=Event.SENT, then=Cast("jobs", TextField())),
            When(event=Event.NOTED, then=Cast("pk", TextField())),
            default=F("occasion"),
            output_field=TextField(),
        ),
    )
    groups = keyed.values("day", "key", "is_sample").annotate(last=Max("pk"))
    page = Paginator(groups.order_by("-day", "-last"), ENTRIES_PER_PAGE).get_page(number)
    wanted = Q(pk=None)
    for group in page:
        wanted |= Q(day=group["day"], key=group["key"], is_sample=group["is_sample"])
    shown = keyed.filter(wanted).select_related(
        "revision__answer__skill", "revision__role__employer"
    )
    entries = _entries(shown.defer("revision__answer__skill__vector").order_by("pk"))
    return page, _summed_up(owner, entries)


def _entries(episodes: Iterable[Any]) -> list[Entry]:
    grouped = defaultdict(list)
    for episode in episodes:
        grouped[episode.day, episode.key, episode.is_sample].append(episode)
    entries = map(Entry, grouped.values())
    return sorted(entries, key=lambda entry: (entry.day, entry.episodes[-1].pk), reverse=True)


def _summed_up(owner: User, entries: Sequence[Entry]) -> list[Entry]:
    """An interview that took several days has its summary on the day that the summary reaches."""
    both = summaries_of(owner) | summaries_of(owner, is_sample=True)
    summaries = {
        (summary.episode.occasion, timezone.localdate(summary.ended_at)): worded(summary)
        for summary in both.filter(episode__occasion__in={entry.occasion for entry in entries})
    }
    return [replace(each, summary=summaries.get((each.occasion, each.day), "")) for each in entries]
