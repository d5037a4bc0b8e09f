import re

from django import template
from django.utils.html import format_html

from interviews.postings.models import Quoted

register = template.Library()

_WORDS_AROUND = 6
_WORD_CHARACTER = re.compile(r"\w")


@register.filter
def marked_quote(wanted: Quoted) -> str:
    """The posting's sentence, with the requirement's own words marked."""
    if not (sides := _around(wanted)):
        return wanted.quote
    return format_html("{}<mark>{}</mark>{}", sides[0], wanted.text, sides[1])


@register.filter
def marked_excerpt(wanted: Quoted) -> str:
    """A few words of the posting on either side, since many rows may quote one long sentence."""
    if not (sides := _around(wanted)):
        return wanted.quote
    before, after = (side.split(" ") for side in sides)
    # The item beside the mark is empty, or only punctuation.
    kept = _WORDS_AROUND + 1
    return format_html(
        "{}{}<mark>{}</mark>{}{}",
        "…" * (len(before) > kept),
        " ".join(before[-kept:]),
        wanted.text,
        " ".join(after[:kept]),
        "…" * (len(after) > kept),
    )


def _around(wanted: Quoted) -> tuple[str, str] | None:
    """A pattern for each wording would push every other pattern out of the cache of `re`."""
    start = wanted.quote.find(wanted.text)
    while start >= 0:
        before, after = wanted.quote[:start], wanted.quote[start + len(wanted.text) :]
        if not _WORD_CHARACTER.search(before[-1:] + after[:1]):
            return before, after
        start = wanted.quote.find(wanted.text, start + 1)
    return None
