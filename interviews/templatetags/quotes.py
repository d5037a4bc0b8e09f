import re

from django import template
from django.utils.html import format_html

from interviews.postings.models import Quoted

register = template.Library()


@register.filter
def marked_quote(wanted: Quoted) -> str:
    """The posting's sentence, with the requirement's own words marked."""
    whole_words = rf"(?<!\w){re.escape(wanted.text)}(?!\w)"
    if not (found := re.search(whole_words, wanted.quote)):
        return wanted.quote
    before, after = wanted.quote[: found.start()], wanted.quote[found.end() :]
    return format_html("{}<mark>{}</mark>{}", before, found[0], after)
