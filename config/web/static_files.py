"""Serve static files under a fingerprint of them all, so that browsers may keep them for ever.

One fingerprint in the folder's name also covers what a script imports or a style sheet names, and
needs no `collectstatic`. An upgrade that changes any file changes every address.
"""

import hashlib
from functools import cache
from http import HTTPStatus
from pathlib import Path
from typing import cast

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponseBase
from django.views.decorators.gzip import gzip_page
from whitenoise.middleware import WhiteNoiseMiddleware

FOR_EVER = f"max-age={365 * 24 * 3600}, public, immutable"


@cache
def fingerprint() -> str:
    digest = hashlib.sha256()
    for finder in finders.get_finders():
        for name, storage in sorted(finder.list([]), key=lambda found: found[0]):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    return digest.hexdigest()[:12]


class FingerprintedStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return super().url(name if settings.DEBUG else f"{fingerprint()}/{name}")


class StaticFiles(WhiteNoiseMiddleware):  # type: ignore[misc]
    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        name = request.path_info.removeprefix(f"{self.static_prefix}{fingerprint()}/")
        if file := self.files.get(self.static_prefix + name):
            return self._serve_for_ever(file, request)
        return cast(HttpResponseBase, super().__call__(request))

    def _serve_for_ever(self, file: object, request: HttpRequest) -> HttpResponseBase:
        response: HttpResponseBase = self.serve(file, request)
        response["Cache-Control"] = FOR_EVER
        if response.status_code == HTTPStatus.OK and request.method == "GET":
            return gzip_page(lambda request: response)(request)
        return response
