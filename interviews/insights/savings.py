"""Count the questions that a person did not have to answer again."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property

from django.db.models import CharField, Count, Exists, Func, IntegerField, OuterRef, Q, Sum, Value
from django.db.models.functions import Concat, Greatest, TruncDate
from django.utils import timezone

from accounts.models import User
from interviews.models import Question
from skillmemory.models import Event

POINTS = 7


@dataclass(frozen=True)
class Saved:
    """`reused` in a later interview; `shared` by the other jobs of one interview."""

    day: date
    reused: int
    shared: int

    @property
    def total(self) -> int:
        return self.reused + self.shared


@dataclass(frozen=True)
class Column:
    """A running total, with the top of each of its parts, in percent from the chart's top."""

    saved: Saved
    top: float
    reused_top: float


@dataclass(frozen=True)
class Savings:
    days: list[Saved]
    today: date

    @cached_property
    def so_far(self) -> Saved:
        return self._until(self.today)

    @property
    def columns(self) -> list[Column]:
        """Evenly spaced days, from the first saving or before it, up to today."""
        if not (most := self.so_far.total):
            return []
        span = (self.today - self.days[0].day).days
        step = timedelta(days=max(1, -(-span // (POINTS - 1))))
        totals = (self._until(self.today - back * step) for back in reversed(range(POINTS)))
        return [
            Column(saved, 100 * (1 - saved.total / most), 100 * (1 - saved.reused / most))
            for saved in totals
        ]

    def _until(self, day: date) -> Saved:
        past = [saved for saved in self.days if saved.day <= day]
        return Saved(day, sum(s.reused for s in past), sum(s.shared for s in past))


def savings(owner: User, *, is_sample: bool = False) -> Savings:
    """An answer counts once in an interview, and one that had to be edited was not reused."""
    spoken = owner.episodes.filter(
        is_sample=is_sample, event__in=(Event.ANSWERED, Event.REUSED, Event.EDITED)
    ).exclude(occasion="")
    earlier = spoken.filter(
        occasion=OuterRef("occasion"),
        revision__answer=OuterRef("revision__answer"),
        pk__lt=OuterRef("pk"),
    )
    reworded = (
        Question.objects.filter(interview__owner=owner, skill=OuterRef("revision__answer__skill"))
        .exclude(job_only_text="")
        .alias(occasion=Concat(Value("interview:"), "interview", output_field=CharField()))
        .filter(occasion=OuterRef("occasion"))
    )
    is_reused = Q(~Exists(reworded), event=Event.REUSED)
    jobs = Func("jobs", function="jsonb_array_length", output_field=IntegerField())
    days = (
        spoken.filter(~Exists(earlier))
        .values(day=TruncDate("created_at"))
        .annotate(reused=Count("pk", filter=is_reused), shared=Sum(Greatest(jobs - 1, 0)))
        .order_by("day")
    )
    return Savings([saved for row in days if (saved := Saved(**row)).total], timezone.localdate())
