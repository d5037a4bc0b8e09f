"""Links that leave the site. They begin with `SITE_URL`, never with what a request claims."""

from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.conf import settings
from django.urls import get_script_prefix, reverse

from accounts.models import User


def link_to(view: str, **arguments: str) -> str:
    """Under a path, `SITE_URL` holds the prefix that a request would add again."""
    path = reverse(view, kwargs=arguments).removeprefix(get_script_prefix())
    return f"{settings.SITE_URL}/{path}"


def reset_link(user: User) -> str:
    """It works until it expires, the password changes or the person signs in."""
    key = default_token_generator.make_token(user)
    return link_to("account_reset_password_from_key", uidb36=user_pk_to_url_str(user), key=key)
