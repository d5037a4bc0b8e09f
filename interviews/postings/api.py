from ninja import Router, Schema

from accounts.requests import Request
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


@router.post("/postings", response=PostingOut)
def create_posting(request: Request, posting: PostingIn) -> Posting:
    """Store a posting. A worker analyses it, and first fetches `url` if there is no `text`."""
    text, title, company = posting.text or "", posting.title or "", posting.company or ""
    return add_posting(request.user, text, title, company, posting.url or "")


@router.get("/postings/{int:posting_id}", response=PostingOut)
def get_posting(request: Request, posting_id: int) -> Posting:
    return own_posting(request.user, posting_id)
