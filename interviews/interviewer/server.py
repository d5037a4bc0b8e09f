"""One request to the model's server. Only this module touches the network."""

import asyncio
import json
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from django.conf import settings

_LARGEST_BODY = 200_000


@dataclass(frozen=True)
class Response:
    """`status` is None when the server could not be reached, or ran out of time."""

    status: int | None
    content: str = ""
    retry_after: float | None = None

    @property
    def is_passing_trouble(self) -> bool:
        return self.status in (None, HTTPStatus.TOO_MANY_REQUESTS) or (self.status or 0) >= 500


def complete(system: str, user: str, options: dict[str, Any], seconds: float) -> Response:
    """The SDK's own time-out starts again with each byte, so the whole exchange is timed here."""
    # They are slow to load, and most sites have no model.
    import httpx2
    import openai

    async def exchange() -> Response:
        client = openai.AsyncOpenAI(
            base_url=settings.LLM_BASE_URL,
            api_key=settings.LLM_API_KEY or "none",
            max_retries=0,
            http_client=openai.DefaultAsyncHttpxClient(follow_redirects=False),
        )
        request = client.chat.completions.with_streaming_response.create(
            model=settings.LLM_MODEL,
            messages=[{"role": "system", "content": system}, {"role": "user", "content": user}],
            **options,
        )
        async with client, asyncio.timeout(seconds), request as response:
            body = b""
            async for chunk in response.iter_bytes():
                body += chunk
                if len(body) > _LARGEST_BODY:
                    break
            return Response(HTTPStatus.OK, _content_of(body))

    try:
        return asyncio.run(exchange())
    except openai.APIStatusError as error:
        wait = error.response.headers.get("Retry-After", "")
        return Response(error.status_code, retry_after=float(wait) if wait.isdecimal() else None)
    except (openai.APIError, httpx2.HTTPError, TimeoutError):
        return Response(None)


def _content_of(body: bytes) -> str:
    try:
        content = json.loads(body)["choices"][0]["message"]["content"]
    except (ValueError, LookupError, TypeError, RecursionError):
        return ""
    return content if isinstance(content, str) else ""
