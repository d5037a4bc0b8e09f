from collections.abc import Mapping, Sequence

from django import template

from interviews.tailoring import sending
from interviews.tailoring.composing.sheet import Line

register = template.Library()

register.filter(sending.sent_with)
register.filter(sending.sent_with_old_words)


@register.filter
def typed_in(name: str, refused: Mapping[str, str]) -> str:
    """What a box held when its form was refused."""
    return refused.get(name, "")


@register.filter
def line_in(text: str, lines: Sequence[Line]) -> Line | None:
    """The line that was printed as this text, with or without its level in brackets."""
    exact = (line for line in lines if line.text == text)
    rated = (line for line in lines if text.startswith(f"{line.text} ("))
    return next(exact, None) or next(rated, None)
