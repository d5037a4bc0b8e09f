"""The routes on postings that need the ranking or the interviews.

They join the postings' router, because all the methods of one path must be on one router.
"""

from functools import partial
from typing import Any, Literal

from ninja import Field, Query, Schema

from accounts.locking import locked
from accounts.models import User
from accounts.paging import Page, Paging, page_of
from accounts.requests import Request
from interviews import lifecycle
from interviews.postings.access import own_posting
from interviews.postings.api import PostingOut, router
from interviews.postings.facts.choices import Contract, Hours, Seniority, Workplace
from interviews.postings.models import Posting, Stage
from interviews.ranking.filters import Filters
from interviews.ranking.forms import MAX_PAY, MAX_SEARCH_LENGTH
from interviews.ranking.order import by_fit
from interviews.ranking.refreshing import fresh_tallies
from interviews.ranking.tallies import Tally
from skillmemory.language.typed import one_line

__all__ = ["router"]


class FitOut(Schema):
    total: int = Field(description="How many things the job asks for.")
    met: int = Field(description="By the CV or by memory.")
    open: int = Field(description="Not answered yet.")
    blockers: int = Field(description="Must-haves and required conditions that are not met.")
    is_stale: bool = Field(description="Still being counted again after a change.")


class FactFilters(Schema):
    location: str = Field(default="", max_length=MAX_SEARCH_LENGTH)
    workplace: Workplace | None = None
    contract: Contract | None = None
    hours: Hours | None = None
    seniority: Seniority | None = None
    min_pay: int | None = Field(
        default=None, ge=0, le=MAX_PAY, description="A year's, in any currency."
    )
    still_open: bool = Field(
        default=False, description="Leave out those whose closing date has passed."
    )


ANY_FACTS = FactFilters()


class RankedPostingOut(PostingOut):
    fit: FitOut


@router.get("/postings", response=Page[RankedPostingOut])
def list_postings(
    request: Request,
    paging: Query[Paging],
    q: str = "",
    stage: Stage | None = None,
    sort: Literal["fit", "newest"] = "fit",
    facts: Query[FactFilters] = ANY_FACTS,
) -> dict[str, object]:
    """Your jobs, the best fit first. `q` searches their titles, companies, skills and text."""
    by_facts: dict[str, Any] = facts.dict(exclude_none=True) | {
        "location": one_line(facts.location)
    }
    filters = Filters(search=one_line(q)[:MAX_SEARCH_LENGTH], stage=stage or "", **by_facts)
    postings = filters.postings_of(request.user).filter(is_sample=False)
    found = fresh_tallies(request.user, postings)
    in_order = by_fit(found) if sort == "fit" else found
    return page_of(request, paging, in_order, partial(_with_fits, request.user))


@router.delete("/postings/{int:posting_id}", response={204: None})
@locked
def delete_posting(request: Request, posting_id: int) -> None:
    """An interview goes with its last job. The answers given in it stay."""
    lifecycle.delete_posting(own_posting(request.user, posting_id))


def _with_fits(owner: User, tallies: list[Tally]) -> list[dict[str, object]]:
    postings = owner.postings.in_bulk([tally.posting_id for tally in tallies])
    return [
        _ranked(postings[tally.posting_id], tally)
        for tally in tallies
        if tally.posting_id in postings
    ]


def _ranked(posting: Posting, tally: Tally) -> dict[str, object]:
    return PostingOut.from_orm(posting).dict() | {"fit": tally._asdict()}
