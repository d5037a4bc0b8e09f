"""The OpenAPI document, with the scope that each route needs and the errors that it can give."""

from typing import Any

from ninja.openapi.schema import OpenAPISchema
from ninja.operation import Operation

from accounts.api import TokenAuth
from accounts.models import Scope
from exchange.api_errors import Error

ERRORS = {
    400: "`malformed` or `too_large`: the request cannot be read.",
    401: "`unauthorized`: no token, or a revoked one.",
    403: "`missing_scope`: the token may not do this.",
    404: "`not_found`: no such id, or another person's.",
    409: "`stale_revision`: `base_revision` is no longer the answer's `revision`.",
    422: "`invalid`: a field is missing or of the wrong kind. `refused`: `detail` says why.",
    429: "`rate_limited`: wait for the seconds in `Retry-After`.",
}
_HEADERS = {401: "WWW-Authenticate", 403: "WWW-Authenticate", 429: "Retry-After"}


class Document(OpenAPISchema):
    def operation_details(self, operation: Operation) -> dict[str, Any]:
        details = super().operation_details(operation)
        (auth,) = operation.auth_callbacks
        assert isinstance(auth, TokenAuth)
        scope = auth.scope_for(operation.methods[0])
        details["summary"] = details["summary"].capitalize().replace(" cv", " CV")
        details["security"] = [{TokenAuth.__name__: [scope.value]}]
        for status in self._errors_of(details, scope):
            details["responses"][status] = self._error(status)
        return details

    def _errors_of(self, details: dict[str, Any], scope: Scope) -> list[int]:
        fields = self._body_fields(details)
        takes_ids = any(parameter["in"] == "path" for parameter in details["parameters"])
        applies = {
            403: scope != Scope.READ,
            404: takes_ids or any(field.endswith(("_id", "_ids")) for field in fields),
            409: "base_revision" in fields,
        }
        return [status for status in ERRORS if applies.get(status, True)]

    def _body_fields(self, details: dict[str, Any]) -> list[str]:
        body = details.get("requestBody", {}).get("content", {}).get("application/json", {})
        name = body.get("schema", {}).get("$ref", "").rpartition("/")[2]
        return list(self.schemas.get(name, {}).get("properties", ()))

    def _error(self, status: int) -> dict[str, Any]:
        content = {"application/json": {"schema": self._create_ref_schema(Error)}}
        reply: dict[str, Any] = {"description": ERRORS[status], "content": content}
        if header := _HEADERS.get(status):
            reply["headers"] = {header: {"required": True, "schema": {"type": "string"}}}
        return reply
