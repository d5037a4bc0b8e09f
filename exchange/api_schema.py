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
    422: "`invalid`: a field is missing or of the wrong kind. `refused`: `detail` says why. "
    "`storage_full`: the account has no room for it.",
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

    def add_schema_definitions(self, definitions: dict[str, Any]) -> None:
        self.schemas |= definitions
        self.schemas |= self._with_choices_in_place(definitions)

    def get_components(self) -> dict[str, Any]:
        shapes = {name: shape for name, shape in self.schemas.items() if "enum" not in shape}
        return super().get_components() | {"schemas": shapes}

    def _extract_parameters(self, model: Any) -> list[dict[str, Any]]:
        return list(self._with_choices_in_place(super()._extract_parameters(model)))

    def _with_choices_in_place(self, node: Any) -> Any:
        """Several models have a `Status`, and under one name the last would stand for them all."""
        if isinstance(node, list):
            return [self._with_choices_in_place(each) for each in node]
        if not isinstance(node, dict):
            return node
        target = self.schemas.get(node.get("$ref", "").rpartition("/")[2], {})
        if "enum" in target:
            beside = {key: value for key, value in node.items() if key != "$ref"}
            return {"type": target["type"], "enum": target["enum"]} | beside
        return {key: self._with_choices_in_place(value) for key, value in node.items()}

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
