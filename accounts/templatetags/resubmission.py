import secrets

from django import template
from django.utils.html import format_html

register = template.Library()


@register.simple_tag
def form_nonce() -> str:
    return format_html('<input type="hidden" name="nonce" value="{}">', secrets.token_urlsafe())
