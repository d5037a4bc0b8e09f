from datetime import date
from functools import partial

from ninja import Field, Query, Router, Schema

from accounts.api_fields import Day, Integer
from accounts.locking import locked
from accounts.paging import Page, Paging, page_of
from accounts.requests import Request
from interviews.postings.access import own_posting
from interviews.postings.models import Stage
from interviews.tracking import applications
from interviews.tracking.listing import tracked
from interviews.tracking.models import DATE_FIELDS, Application

router = Router(tags=["Applications"])


class ApplicationIn(Schema):
    stage: Stage | None = None
    notes: str | None = None
    dates: dict[Stage, Day | None] = Field(default_factory=dict)
    next_step_on: Day | None = None
    sent_cv_id: Integer | None = None


class ApplicationOut(Schema):
    posting_id: int
    title: str = Field(validation_alias="posting.heading")
    company: str = Field(validation_alias="posting.company")
    is_sample: bool = Field(validation_alias="posting.is_sample")
    stage: Stage = Field(validation_alias="posting.stage")
    notes: str
    dates: dict[Stage, date | None]
    next_step_on: date | None
    sent_cv_id: int | None

    @staticmethod
    def resolve_dates(application: Application) -> dict[Stage, date | None]:
        return {stage: application.reached_on(stage) for stage in Stage}


@router.get("/applications", response=Page[ApplicationOut])
def list_applications(
    request: Request, paging: Query[Paging], stage: Stage | None = None, q: str = ""
) -> dict[str, object]:
    """Every job, in the tracker's order."""
    postings = tracked(request.user, stage or "", q)
    return page_of(request, paging, postings, partial(map, applications.application_of))


@router.put("/applications/{int:posting_id}", response=ApplicationOut)
@locked
def update_application(request: Request, posting_id: int, body: ApplicationIn) -> Application:
    """Fields that are left out stay as they are."""
    posting = own_posting(request.user, posting_id)
    if body.stage:
        applications.move(posting, body.stage)
    if body.notes is not None:
        applications.write_notes(posting, body.notes)
    if "sent_cv_id" in body.model_fields_set:
        applications.choose_cv(posting, body.sent_cv_id)
    dates = {DATE_FIELDS[stage]: day for stage, day in body.dates.items()}
    applications.set_dates(posting, dates | body.dict(include={"next_step_on"}, exclude_unset=True))
    return applications.application_of(own_posting(request.user, posting_id))
