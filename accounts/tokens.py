import hashlib
import secrets
from collections.abc import Sequence
from datetime import timedelta

from django.http import HttpRequest
from django.utils import timezone

from accounts.models import Scope, Token, User


def issue_token(owner: User, name: str, scopes: Sequence[str] = tuple(Scope.values)) -> str:
    """Return the new token's secret, which cannot be read again."""
    secret = f"sm_{secrets.token_urlsafe(32)}"
    Token.objects.create(owner=owner, name=name, digest=digest_of(secret), scopes=list(scopes))
    return secret


def find_token(secret: str) -> Token | None:
    tokens = Token.objects.filter(digest=digest_of(secret), owner__is_active=True)
    token = tokens.select_related("owner").first()
    now = timezone.now()
    if token and (not token.last_used_at or now - token.last_used_at > timedelta(minutes=1)):
        tokens.update(last_used_at=now)
    return token


def bearer_token(request: HttpRequest) -> Token | None:
    scheme, _space, secret = request.headers.get("Authorization", "").partition(" ")
    return find_token(secret.strip()) if scheme.lower() == "bearer" else None


def digest_of(secret: str) -> str:
    # The secret is 256 random bits, so a slow password hash would add nothing.
    return hashlib.sha256(secret.encode()).hexdigest()
