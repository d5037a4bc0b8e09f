from datetime import datetime
from typing import Any

from ninja import File, Query, Router, Schema, UploadedFile

from accounts.api import TokenAuth
from accounts.paging import Page, Paging, page_of
from accounts.requests import Request
from interviews.cvs.access import listed_cvs, own_cv
from interviews.cvs.library import add_uploaded_cv
from interviews.cvs.models import CV

router = Router(tags=["CVs"])


class ListedCVOut(Schema):
    id: int
    name: str
    is_current: bool
    created_at: datetime
    updated_at: datetime

    @staticmethod
    def resolve_name(cv: CV) -> str:
        return str(cv)


class CVOut(ListedCVOut):
    resume: dict[str, Any]


@router.get("/cvs", response=Page[ListedCVOut])
def list_cvs(request: Request, paging: Query[Paging]) -> dict[str, object]:
    """Your CVs, newest first, without their contents."""
    return page_of(request, paging, listed_cvs(request.user))


@router.post("/cvs", response=CVOut, auth=TokenAuth(is_costly=True))
def upload_cv(request: Request, file: File[UploadedFile]) -> CV:
    """Read a CV and make it the current one."""
    return add_uploaded_cv(request.user, file)


@router.get("/cvs/{int:cv_id}", response=CVOut)
def get_cv(request: Request, cv_id: int) -> CV:
    return own_cv(request.user, cv_id)
