from typing import Any

from ninja import File, Router, Schema, UploadedFile

from accounts.requests import Request
from interviews.cvs.access import own_cv
from interviews.cvs.library import add_uploaded_cv
from interviews.cvs.models import CV

router = Router(tags=["CVs"])


class CVOut(Schema):
    id: int
    resume: dict[str, Any]


@router.post("/cvs", response=CVOut)
def upload_cv(request: Request, file: File[UploadedFile]) -> CV:
    """Read a CV and make it the current one."""
    return add_uploaded_cv(request.user, file)


@router.get("/cvs/{int:cv_id}", response=CVOut)
def get_cv(request: Request, cv_id: int) -> CV:
    return own_cv(request.user, cv_id)
