"""Memory knows interviews and jobs only by name. These find the ones that still exist."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django import template
from django.db.models import Prefetch, Q

from accounts.models import User
from interviews.models import Interview, Question
from interviews.postings.models import Posting
from skillmemory.language.folding import words
from skillmemory.language.vocabulary import stop_words
from skillmemory.models import Answer, Episode, Event
from skillmemory.timeline import Entry

register = template.Library()


@dataclass(frozen=True)
class Row:
    entry: Entry
    interview: Interview | None
    posting: Posting | None

    @cached_property
    def reworded(self) -> list[tuple[Answer, str]]:
        """The entry's answers that were given other words for this interview's jobs alone."""
        questions = self.interview.questions.all() if self.interview else ()
        texts = {each.skill_id: each.job_only_text for each in questions if each.job_only_text}
        answers = dict.fromkeys(e.revision.answer for e in self.entry.episodes if e.revision)
        return [(each, texts[each.skill_id]) for each in answers if each.skill_id in texts]

    @cached_property
    def stories(self) -> list[Episode]:
        """Memory's own words were not said where others took their place."""
        replaced = [answer for answer, _text in self.reworded]
        return [
            each
            for each in self.entry.stories
            if not (
                each.event == Event.REUSED and each.revision and each.revision.answer in replaced
            )
        ]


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
    shown = Question.objects.only("interview", "wording", "skill", "job_only_text")
    questions = Prefetch("questions", shown)
    found = owner.interviews.filter(pk__in=ids).prefetch_related(questions)
    return {str(interview): interview for interview in found}


def _postings(entries: Sequence[Entry], owner: User) -> dict[tuple[str, str] | None, Posting]:
    named = Q(pk=None)
    for title, employer in filter(None, map(_sent_to, entries)):
        named |= Q(title__in=(title, ""), company=employer)
    found = owner.postings.filter(named, tailored_cv__sent__isnull=False)
    return {(name, job.company): job for job in found for name in (job.plain_heading, job.heading)}


def _sent_to(entry: Entry) -> tuple[str, str] | None:
    jobs = entry.episodes[0].jobs
    return (jobs[0]["title"], jobs[0]["employer"]) if jobs and Event.SENT in entry.events else None
