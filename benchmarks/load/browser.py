"""Requests as a browser sends them, with cookies, forms and htmx's headers, each one timed."""

import time
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

import httpx2
from lxml import html


class Trouble(Exception):
    """Anything that a person would take for an error."""


@dataclass
class Log:
    seconds: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    errors: list[str] = field(default_factory=list)


class Browser:
    def __init__(self, address: str) -> None:
        self.log = Log()
        self.url = address
        self._web = httpx2.Client(
            base_url=address, follow_redirects=True, timeout=60, trust_env=False
        )

    def open(self, name: str, path: str) -> html.HtmlElement:
        return self._show(self._timed(name, "GET", path))

    def submit(self, name: str, form: html.FormElement, **request: Any) -> html.HtmlElement:
        data = dict(form.form_values()) | request.pop("data", {})
        return self._show(self._timed(name, "POST", form.action or self.url, data=data, **request))

    def swap(self, name: str, path: str, data: dict[str, str] | None = None) -> html.HtmlElement:
        headers = {"HX-Request": "true", "HX-Current-URL": self.url}
        method = "GET" if data is None else "POST"
        return _parsed(self._timed(name, method, path, data=data, headers=headers))

    def download(self, name: str, form: html.FormElement, **data: str) -> bytes:
        return self._timed(name, "POST", form.action, data=dict(form.form_values()) | data).content

    def _show(self, response: httpx2.Response) -> html.HtmlElement:
        self.url = str(response.url)
        return _parsed(response)

    def _timed(self, name: str, method: str, path: str, **request: Any) -> httpx2.Response:
        start = time.perf_counter()
        try:
            response = self._web.request(method, path, **request).raise_for_status()
        except httpx2.HTTPError as error:
            raise Trouble(f"{name}: {error!r}") from error
        self.log.seconds[name].append(time.perf_counter() - start)
        return response


def _parsed(response: httpx2.Response) -> html.HtmlElement:
    return html.document_fromstring(f"{response.text}<br>")
