"""Narrow a person's jobs down, by a search and by what is known about each."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache

from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import User
from interviews.postings.facts.choices import CHOICES
from interviews.postings.models import Posting, Requirement
from interviews.ranking.order import Tier, tier_of
from interviews.ranking.shortfalls import has_only_samples, lacking, open_jobs
from interviews.ranking.tallies import Tally
from skillmemory.language.folding import fold
from skillmemory.recall import answers_by_skill
from skillmemory.taxonomy.models import Skill

MAX_SEARCH_WORDS = 8
_LONGEST_WHOLE_WORD = 2
_LATIN_LETTERS = range(0x41, 0x250)


@dataclass(frozen=True)
class Filters:
    search: str = ""
    stage: str = ""
    skill: int | None = None
    batch: int | None = None
    no_blockers: bool = False
    open_gaps: bool = False
    needs_text: bool = False
    # With `skill`: only the jobs that "What to learn next" counts.
    lacking: bool = False
    location: str = ""
    workplace: str = ""
    contract: str = ""
    hours: str = ""
    seniority: str = ""
    # A year's, in whichever currency each posting uses.
    min_pay: int | None = None
    still_open: bool = False

    @property
    def is_by_facts(self) -> bool:
        return bool(self._by_facts())

    def postings_of(self, owner: User) -> QuerySet[Posting]:
        postings = owner.postings.all()
        if self.stage:
            postings = postings.filter(stage=self.stage)
        if self.skill is not None:
            asking = _lacked_by(owner) if self.lacking else _wanted()
            postings = postings.filter(pk__in=asking.filter(skill=self.skill).values("posting"))
        if self.batch is not None:
            postings = postings.filter(pk__in=owner.postings.filter(batch_rows__batch=self.batch))
        for word in self.search.split()[:MAX_SEARCH_WORDS]:
            postings = postings.filter(_has_word(owner, word))
        return postings.filter(self._by_facts())

    def _by_facts(self) -> Q:
        """A job that does not give a fact is left out, except that no closing date means open."""
        found = Q(**{f"facts__{name}": value for name in CHOICES if (value := getattr(self, name))})
        for word in self.location.replace(",", " ").split()[:MAX_SEARCH_WORDS]:
            found &= Q(facts__location__regex=_pattern(word))
        if self.min_pay:
            found &= Q(facts__pay__yearly__gte=self.min_pay)
        if self.still_open:
            today = timezone.localdate().isoformat()
            found &= Q(facts__closes_on__isnull=True) | Q(facts__closes_on__gte=today)
        return found

    def admits(self, tally: Tally) -> bool:
        """The filters that depend on the count."""
        return not (
            (self.no_blockers and tally.blockers)
            or (self.open_gaps and not (tally.open and tier_of(tally) != Tier.UNREAD))
            or (self.needs_text and not needs_text(tally))
        )


def needs_text(tally: Tally) -> bool:
    is_cut_off = (
        tally.is_partial or not (tally.total or tally.conditions)
    ) and tally.status == Posting.Status.ANALYSED
    return is_cut_off or tally.status == Posting.Status.NEEDS_TEXT


def _wanted() -> QuerySet[Requirement]:
    return Requirement.objects.filter(Requirement.NOT_SET_ASIDE, is_dismissed=False)


def _lacked_by(owner: User) -> QuerySet[Requirement]:
    is_sample = has_only_samples(owner)
    return lacking(open_jobs(owner, is_sample), answers_by_skill(owner, is_sample=is_sample))


def _has_word(owner: User, word: str) -> Q:
    pattern = _pattern(word)
    skills = Skill.objects.filter(Q(owner=None) | Q(owner=owner)).filter(
        Q(name_en__regex=pattern) | Q(name_es__regex=pattern)
    )
    return (
        Q(title__regex=pattern)
        | Q(company__regex=pattern)
        | Q(pk__in=_wanted().filter(posting__owner=owner, skill__in=skills).values("posting"))
        | Q(text__regex=pattern)
    )


def _pattern(word: str) -> str:
    """The start of a word, in any case and with any accents; "R" or "IT" only as a whole word.

    Postgres runs this several times faster than it strips the accents from every posting.
    """
    start = r"\m" if word[0].isalnum() else ""
    end = r"\M" if word.isalnum() and len(word) <= _LONGEST_WHOLE_WORD else ""
    return f"(?i){start}{any_spelling(word)}{end}"


def any_spelling(word: str) -> str:
    """A pattern for the word with any accents."""
    return "".join(_spellings().get(fold(sign)) or re.escape(sign) for sign in word)


@cache
def _spellings() -> dict[str, str]:
    """By plain letter, a character class of all its forms."""
    forms: dict[str, str] = defaultdict(str)
    for letter in filter(str.isalpha, map(chr, _LATIN_LETTERS)):
        forms[fold(letter)] += letter
    return {plain: f"[{letters}]" for plain, letters in forms.items()}
