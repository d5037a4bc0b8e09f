"""The OpenAPI document as a page, which needs no script."""

import json
import re
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from ninja import NinjaAPI
from ninja.openapi.docs import DocsBase

from exchange.api_schema import ERRORS

Json = dict[str, Any]


@dataclass(frozen=True)
class Row:
    name: str
    kind: SafeString
    note: SafeString
    is_required: bool = False


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    summary: str
    description: SafeString
    scope: str
    takes: list[Row]
    replies: list[Row]
    errors: list[int]


class Reference(DocsBase):
    def render_page(self, request: HttpRequest, api: NinjaAPI, **kwargs: Any) -> HttpResponse:
        document, root = api.get_openapi_schema(path_prefix=""), api.get_root_path({})
        shapes = document["components"]["schemas"]
        groups = defaultdict(list)
        for path, operations in document["paths"].items():
            for method, operation in operations.items():
                tag = operation.get("tags", ["Other"])[0]
                groups[tag].append(_route(method, path, operation, shapes))
        context = {
            "address": settings.SITE_URL + root.rstrip("/"),
            "groups": dict(groups),
            "errors": {status: _prose(text) for status, text in ERRORS.items()},
            "shapes": {
                name: _fields(shape, shapes)
                for name, shape in sorted(shapes.items())
                if "properties" in shape and not name.endswith(("In", "Paging"))
            },
        }
        return render(request, "exchange/api_reference.html", context)


def _route(method: str, path: str, operation: Json, shapes: Json) -> Route:
    takes = [_row(p["name"], p["schema"], p["required"], shapes) for p in operation["parameters"]]
    for body in operation.get("requestBody", {}).get("content", {}).values():
        fields = _fields(_resolved(body["schema"], shapes), shapes)
        takes += fields or [_row("body", body["schema"], True, shapes)]
    replies = operation["responses"]
    return Route(
        method=method.upper(),
        path=path,
        summary=operation["summary"],
        description=_prose(operation.get("description", "")),
        scope=operation["security"][0]["TokenAuth"][0],
        takes=sorted(takes, key=lambda row: not row.is_required),
        replies=[_reply(status, replies[status], shapes) for status in replies if status < 400],
        errors=[status for status in replies if status >= 400],
    )


def _reply(status: int, reply: Json, shapes: Json) -> Row:
    kinds = [
        _kind(content["schema"], shapes) if "schema" in content else escape(content_type)
        for content_type, content in reply.get("content", {}).items()
    ]
    return Row(str(status), _either(kinds), _prose(reply["description"]))


def _fields(shape: Json, shapes: Json) -> list[Row]:
    return [
        _row(name, field, name in shape.get("required", ()), shapes)
        for name, field in shape.get("properties", {}).items()
    ]


def _row(name: str, field: Json, is_required: bool, shapes: Json) -> Row:
    note = field.get("description", "")
    if field.get("default") not in (None, "", []):
        note += f" By default `{json.dumps(field['default'])}`."
    return Row(name, _kind(field, shapes), _prose(note), is_required)


def _kind(field: Json, shapes: Json) -> SafeString:
    shape = _resolved(field, shapes)
    if "$ref" in field and "properties" in shape:
        return format_html('<a href="#{0}">{0}</a>', field["$ref"].rpartition("/")[2])
    if "enum" in shape:
        return _either([escape(json.dumps(value)) for value in shape["enum"]])
    if options := shape.get("anyOf") or shape.get("allOf"):
        return _either([_kind(option, shapes) for option in options])
    if "items" in shape:
        return format_html("list of {}", _kind(shape["items"], shapes))
    name = shape.get("format") or shape.get("type", "anything")
    return escape("file" if name == "binary" else name)


def _resolved(field: Json, shapes: Json) -> Json:
    shape: Json = shapes[field["$ref"].rpartition("/")[2]] if "$ref" in field else field
    return shape


def _either(kinds: list[SafeString]) -> SafeString:
    return mark_safe(" | ".join(kinds))


def _prose(text: str) -> SafeString:
    return mark_safe(re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text)))
