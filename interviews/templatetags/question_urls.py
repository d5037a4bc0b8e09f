from functools import lru_cache

from django import template
from django.urls import reverse

register = template.Library()


@register.filter
@lru_cache(maxsize=8192)
def url_of(question_id: str, name: str) -> str:
    """A board has a hundred such addresses, and the same ones after every save."""
    return reverse(name, args=[question_id])
