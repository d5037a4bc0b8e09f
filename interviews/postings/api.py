from datetime import datetime

from django.db import transaction
from ninja import Router, Schema

from accounts.api import TokenAuth
from accounts.models import Scope
from accounts.requests import Request
from accounts.throttling import throttle
from interviews.postings.access import own_posting
from interviews.postings.intake import add_posting
from interviews.postings.models import Posting, Stage

router = Router(tags=["Postings"])


class PostingIn(Schema):
    text: str | None = None
    url: str | None = None
    title: str | None = None
    company: str | None = None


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
