import re

from django import template
from django.utils.html import format_html

from interviews.postings.models import Quoted

register = template.Library()

_WORDS_AROUND = 6


@register.filter
def marked_excerpt(wanted: Quoted) -> str:
    """A few words of the posting on either side, since many rows may quote one long sentence."""
    found = re.search(rf"(?<!\w){re.escape(wanted.text)}(?!\w)", wanted.quote)
    if not found:
        return wanted.quote
    before, after = wanted.quote[: found.start()].split(" "), wanted.quote[found.end() :].split(" ")
    # The item beside the mark is empty, or only punctuation.
    kept = _WORDS_AROUND + 1
    return format_html(
        "{}{}<mark>{}</mark>{}{}",
        "…" * (len(before) > kept),
        " ".join(before[-kept:]),
        found[0],
        " ".join(after[:kept]),
        "…" * (len(after) > kept),
    )
