from django.http import HttpRequest
from django.utils import translation
from django.utils.translation import gettext as _
from ninja.errors import HttpError
from ninja.security import HttpBearer

from accounts.models import Token
from accounts.tokens import find_token


class TokenAuth(HttpBearer):
    """Makes the token's owner the request's user. A browser's sign-in counts for nothing here."""

    def __init__(self, *, only_reads: bool = False) -> None:
        """`only_reads` is for a route that changes nothing, whatever its method."""
        super().__init__()
        self.only_reads = only_reads

    def authenticate(self, request: HttpRequest, token: str) -> Token | None:
        found = find_token(token)
        if found is None:
            return None
        request.user = found.owner
        if found.owner.language:
            translation.activate(found.owner.language)
        if not (request.method == "GET" or self.only_reads or found.acts_as_owner):
            raise HttpError(403, _("This token can only read."))
        return found
