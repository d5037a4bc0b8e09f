"""Read where a job is, what it pays and on what terms. Text in, plain values out.

What a file's own fields say comes first, then a labelled line of the text, then its prose.
A fact that is in doubt is left out.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from typing import Any

from interviews.postings.facts.choices import choice_in, choice_in_prose
from interviews.postings.facts.closing import closing_in_prose, date_in
from interviews.postings.facts.locations import location_in, location_in_prose
from interviews.postings.facts.pay import pay_in
from interviews.postings.facts.vocabulary import meanings
from skillmemory.language.folding import words
from skillmemory.language.word_lists import Phrase

Facts = dict[str, Any]

_LABEL = re.compile(
    r"(?:^|(?<=[.|;] )|(?<= - ))[-*•· ]{0,8}+([^\W\d][^\n:.|;]{2,34}):\s*(?=([^\n]{1,200}))", re.M
)
_NEXT_LABEL = re.compile(r"\.\s|\s[|;]\s|\s-\s[\w ]+:")
_HEADED = re.compile(r"^([^\W\d][^\n:.]{3,24})\n(?=([^\n]{1,80})$)", re.M)
# The details that each choice may be stated in.
_CHOICES = {
    "workplace": ("workplace", "location", "title", "contract", "hours"),
    "contract": ("contract", "title", "hours"),
    "hours": ("hours", "contract", "title"),
    "seniority": ("title", "seniority"),
}


def read_facts(text: str, title: str, details: Mapping[str, str], language: str) -> Facts:
    """`details` comes from `details_in`."""
    given = {name: [value] for name, value in details.items()} | {"title": [title]}
    labelled, spelt = _labelled(text), words(text)
    pay = pay_in(details.get("pay", ""), language, is_pay=True) or pay_in(text, language)
    # A board's own date is only when the listing lapses, so an earlier one in the text wins.
    dates = [
        date_in(value, language) for value in (*given.get("closing", ()), *labelled["closing"])
    ]
    facts: Facts = {name: _choice(name, (given, labelled), spelt) for name in _CHOICES} | {
        "location": location_in(details.get("location", ""), is_a_field=True)
        or _first(map(location_in, labelled["location"]))
        or location_in_prose(text),
        "pay": asdict(pay) if pay else None,
        "closes_on": min(filter(None, [*dates, closing_in_prose(text, language)]), default=""),
    }
    return {name: value for name, value in facts.items() if value}


def _choice(name: str, sources: Iterable[Mapping[str, list[str]]], spelt: Phrase) -> str:
    stated = (
        choice_in(name, value, is_title=label == "title")
        for source in sources
        for label in _CHOICES[name]
        for value in source.get(label, ())
    )
    return _first(stated) or choice_in_prose(name, spelt)


def _first(values: Iterable[str]) -> str:
    return next(filter(None, values), "")


def _labelled(text: str) -> dict[str, list[str]]:
    """What follows "Location:", or stands under a line that says only "Location"."""
    found = defaultdict(list)
    for label in (*_LABEL.finditer(text), *_HEADED.finditer(text)):
        for name in meanings("labels").get(words(label[1]), ()):
            found[name].append(_NEXT_LABEL.split(label[2].replace("St. ", "St "))[0])
    return found
