from typing import Any

from django.http import HttpRequest
from django.utils import translation
from django.utils.translation import gettext as _
from ninja.errors import HttpError
from ninja.security import HttpBearer

from accounts.models import Scope, Token
from accounts.throttling import throttle
from accounts.tokens import find_token


class MissingScope(HttpError):
    def __init__(self, scope: Scope) -> None:
        message = _("This needs a token with the “%(scope)s” scope. Make one in Settings.")
        super().__init__(403, message % {"scope": scope.value})
        self.scope = scope


class TokenAuth(HttpBearer):
    """Makes the token's owner the request's user. A browser's sign-in counts for nothing here."""

    def __init__(self, needs: Scope | None = None, *, is_costly: bool = False) -> None:
        """Unless a route says what it `needs`, a GET needs `read` and all else `confirm`."""
        super().__init__()
        self.needs = needs
        self.is_costly = is_costly

    def scope_for(self, method: str | None) -> Scope:
        return self.needs or (Scope.READ if method == "GET" else Scope.CONFIRM)

    def authenticate(self, request: HttpRequest, token: str) -> Token | None:
        found = find_token(token)
        if found is None:
            return None
        request.user = found.owner
        if found.owner.language:
            translation.activate(found.owner.language)
        throttle(found.owner)
        if not found.allows(scope := self.scope_for(request.method)):
            raise MissingScope(scope)
        if self.is_costly:
            throttle(found.owner, is_costly=True)
        return found


def file_reply(*content_types: str) -> dict[str, Any]:
    """The `openapi_extra` of a route that answers with a file."""
    content: dict[str, Any] = {content_type: {} for content_type in content_types}
    return {"responses": {200: {"description": "The file.", "content": content}}}
