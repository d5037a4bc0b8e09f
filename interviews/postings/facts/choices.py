"""The facts that take one of a few values."""

from collections.abc import Iterator, Mapping
from functools import cache

from django.db import models
from django.utils.translation import pgettext_lazy

from interviews.postings.facts.vocabulary import meanings, terms
from skillmemory.language.folding import words
from skillmemory.language.word_lists import Phrase

_NEARBY = 3


class Workplace(models.TextChoices):
    ON_SITE = "on_site", pgettext_lazy("job", "On site")
    HYBRID = "hybrid", pgettext_lazy("job", "Hybrid")
    REMOTE = "remote", pgettext_lazy("job", "Remote")


class Contract(models.TextChoices):
    PERMANENT = "permanent", pgettext_lazy("job", "Permanent")
    TEMPORARY = "temporary", pgettext_lazy("job", "Temporary")
    FREELANCE = "freelance", pgettext_lazy("job", "Contractor or freelance")
    INTERNSHIP = "internship", pgettext_lazy("job", "Internship")
    VOLUNTEER = "volunteer", pgettext_lazy("job", "Volunteer")


class Hours(models.TextChoices):
    FULL_TIME = "full_time", pgettext_lazy("job", "Full time")
    PART_TIME = "part_time", pgettext_lazy("job", "Part time")


class Seniority(models.TextChoices):
    ENTRY = "entry", pgettext_lazy("job", "Entry level")
    MID = "mid", pgettext_lazy("job", "Mid level")
    SENIOR = "senior", pgettext_lazy("job", "Senior")
    DIRECTOR = "director", pgettext_lazy("job", "Director")


CHOICES: dict[str, type[models.TextChoices]] = {
    "workplace": Workplace,
    "contract": Contract,
    "hours": Hours,
    "seniority": Seniority,
}


def choice_in(name: str, value: str, *, is_title: bool = False) -> str:
    """A field's value says it in a word. A title may use the same word for something else."""
    lists = (name, f"{name}_in_prose", *(() if is_title else (f"{name}_in_fields",)))
    return _only(set(_named(words(value), lists)))


def choice_in_prose(name: str, spelt: Phrase) -> str:
    return _only(set(_named(spelt, (f"{name}_in_prose",))))


def _only(found: set[str]) -> str:
    """Two values leave it in doubt, but a hybrid job is partly each of the others."""
    if Workplace.HYBRID in found:
        return Workplace.HYBRID.value
    return found.pop() if len(found) == 1 else ""


def _named(spelt: Phrase, lists: tuple[str, ...]) -> Iterator[str]:
    index, reached = _index(lists), 0
    for place in [place for place, word in enumerate(spelt) if word in index]:
        for phrase, value in index[spelt[place]] if place >= reached else ():
            if spelt[place : place + len(phrase)] == phrase:
                reached = place + len(phrase)
                if value != "nothing" and terms("doubts").isdisjoint(
                    spelt[max(place - _NEARBY, 0) : place]
                ):
                    yield value
                break


@cache
def _index(lists: tuple[str, ...]) -> Mapping[str, list[tuple[Phrase, str]]]:
    """By first word, the longest first."""
    index: dict[str, list[tuple[Phrase, str]]] = {}
    listed = (entry for name in lists for entry in meanings(name).items())
    for phrase, values in sorted(listed, key=lambda entry: -len(entry[0])):
        index.setdefault(phrase[0], []).append((phrase, values[0]))
    return index
