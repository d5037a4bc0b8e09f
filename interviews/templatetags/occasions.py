"""Memory knows interviews and jobs only by name. These find the ones that still exist."""

from collections.abc import Sequence
from dataclasses import dataclass

from django import template
from django.db.models import Prefetch, Q

from accounts.models import User
from interviews.models import Interview, Question
from interviews.postings.models import Posting
from skillmemory.language.folding import words
from skillmemory.language.vocabulary import stop_words
from skillmemory.models import Event
from skillmemory.timeline import Entry

register = template.Library()


@dataclass(frozen=True)
class Row:
    entry: Entry
    interview: Interview | None
    posting: Posting | None


@register.filter
def with_occasions(entries: Sequence[Entry], owner: User) -> list[Row]:
    interviews, postings = _interviews(entries, owner), _postings(entries, owner)
    return [
        Row(each, interviews.get(each.occasion), postings.get(_sent_to(each))) for each in entries
    ]


@register.filter
def closest_to(jobs: Sequence[str], query: str) -> list[str]:
    """Of 200 jobs, those that a search names come first."""
    wanted = set(words(query)) - stop_words()
    return sorted(jobs, key=lambda job: -len(wanted.intersection(words(job))))


def _interviews(entries: Sequence[Entry], owner: User) -> dict[str, Interview]:
    keys = (entry.occasion.partition(":") for entry in entries)
    ids = [int(number) for kind, _, number in keys if kind == "interview" and number.isdecimal()]
    questions = Prefetch("questions", Question.objects.only("interview", "wording"))
    found = owner.interviews.filter(pk__in=ids).prefetch_related(questions)
    return {str(interview): interview for interview in found}


def _postings(entries: Sequence[Entry], owner: User) -> dict[tuple[str, str] | None, Posting]:
    named = Q(pk=None)
    for title, employer in filter(None, map(_sent_to, entries)):
        named |= Q(title__in=(title, ""), company=employer)
    found = owner.postings.filter(named, tailored_cv__sent__isnull=False)
    return {(posting.heading, posting.company): posting for posting in found}


def _sent_to(entry: Entry) -> tuple[str, str] | None:
    jobs = entry.episodes[0].jobs
    return (jobs[0]["title"], jobs[0]["employer"]) if jobs and Event.SENT in entry.events else None
