from functools import partial

from django.conf import settings
from django.http import HttpRequest

from accounts.drafts import take_saved_drafts
from accounts.policy import signup_policy
from accounts.time_zones import browsers_zone


def installation(request: HttpRequest) -> dict[str, object]:
    return {
        "installation": settings.INSTALLATION,
        "csrf_cookie_name": settings.CSRF_COOKIE_NAME,
        "sends_mail": bool(settings.EMAIL_HOST),
        "signup": signup_policy(),
        "browsers_zone": partial(browsers_zone, request),
        "saved_drafts": partial(take_saved_drafts, request),
    }
