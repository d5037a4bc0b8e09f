from datetime import date, datetime

from django.db import transaction
from ninja import Field, Router, Schema

from accounts.api import TokenAuth
from accounts.models import Scope
from accounts.requests import Request
from accounts.throttling import throttle
from interviews.postings.access import own_posting
from interviews.postings.facts.choices import Contract, Hours, Seniority, Workplace
from interviews.postings.intake import add_posting
from interviews.postings.models import Posting, Stage

router = Router(tags=["Postings"])


class PostingIn(Schema):
    text: str | None = None
    url: str | None = None
    title: str | None = None
    company: str | None = None


class PayOut(Schema):
    least: float | None
    most: float | None
    currency: str = Field(description="An ISO code, `$` where it does not say which, or empty.")
    period: str = Field(description="`hour`, `day`, `week`, `month`, `year`, or empty.")
    yearly: int | None = Field(description="The top of the range, over a full-time year.")


class FactsOut(Schema):
    """Null where the posting does not say."""

    location: str | None = None
    workplace: Workplace | None = None
    pay: PayOut | None = None
    contract: Contract | None = None
    hours: Hours | None = None
    seniority: Seniority | None = None
    closes_on: date | None = None


class PostingOut(Schema):
    id: int
    title: str
    company: str
    language: str
    status: Posting.Status
    url: str
    problem: str
    stage: Stage
    is_partial: bool
    created_at: datetime
    facts: FactsOut


@router.post("/postings", response=PostingOut, auth=TokenAuth(Scope.PROPOSE))
@transaction.atomic
def create_posting(request: Request, posting: PostingIn) -> Posting:
    """Store a posting. A worker analyses it, and first fetches `url` if there is no `text`."""
    text, title, company = posting.text or "", posting.title or "", posting.company or ""
    stored = add_posting(request.user, text, title, company, posting.url or "")
    if stored.status == Posting.Status.FETCHING:
        throttle(request.user, is_costly=True)
    return stored


@router.get("/postings/{int:posting_id}", response=PostingOut)
def get_posting(request: Request, posting_id: int) -> Posting:
    return own_posting(request.user, posting_id)
