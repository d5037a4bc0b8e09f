from django.conf import settings
from django.http import HttpRequest


def installation(request: HttpRequest) -> dict[str, object]:
    return {"csrf_cookie_name": settings.CSRF_COOKIE_NAME, "sends_mail": bool(settings.EMAIL_HOST)}
