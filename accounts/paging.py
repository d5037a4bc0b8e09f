"""The one way in which the API gives a long list."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, TypeVar

from django.conf import settings
from django.db.models import QuerySet
from django.http import HttpRequest
from ninja import Field, Schema

PAGE_SIZE = 100
LARGEST_PAGE = 1000

Item = TypeVar("Item")


class Paging(Schema):
    limit: int = Field(PAGE_SIZE, ge=1, description=f"A page holds {LARGEST_PAGE} at most.")
    offset: int = Field(0, ge=0, description="How many to skip.")


class Page(Schema, Generic[Item]):
    items: list[Item]
    count: int = Field(description="On all pages together.")
    next: str | None = Field(description="The next page's address, or null on the last.")

    @classmethod
    def model_parametrized_name(cls, params: tuple[Any, ...]) -> str:
        return f"{params[0].__name__.removesuffix('Out')}Page"


def page_of(
    request: HttpRequest,
    paging: Paging,
    rows: QuerySet[Any] | Sequence[Any],
    describe: Callable[[list[Any]], Iterable[object]] = list,
) -> dict[str, object]:
    """`describe` turns the rows of one page into its items, all at once."""
    count = rows.count() if isinstance(rows, QuerySet) else len(rows)
    start = min(paging.offset, count)
    end = start + min(paging.limit, LARGEST_PAGE)
    return {
        "items": list(describe(list(rows[start:end]))),
        "count": count,
        "next": _address_from(request, end) if end < count else None,
    }


def _address_from(request: HttpRequest, offset: int) -> str:
    query = request.GET.copy()
    query["offset"] = str(offset)
    return f"{settings.SITE_URL}{request.path}?{query.urlencode()}"
