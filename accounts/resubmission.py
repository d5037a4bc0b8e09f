"""A page that shows a secret once is the reply to a POST, which reloading would send again."""

import hashlib

from django.core.cache import cache
from django.http import HttpRequest

_REMEMBERED_SECONDS = 30 * 24 * 3600


def is_resubmitted(request: HttpRequest) -> bool:
    """Of a form that holds `{% form_nonce %}`. Ask once the form is known to be valid."""
    nonce = request.POST.get("nonce")
    if not nonce:
        return False
    key = f"submitted:{hashlib.sha256(nonce.encode()).hexdigest()}"
    return not cache.add(key, True, _REMEMBERED_SECONDS)
