"""Add, choose and delete a person's CVs. None of it touches their answers."""

from dataclasses import asdict

from django.core.files.uploadedfile import UploadedFile
from django.db import transaction

from accounts.locking import lock_account
from accounts.models import User
from accounts.refusals import Refusal
from interviews.cvs.jobs import jobs_in
from interviews.cvs.models import CV, Upload
from interviews.cvs.reading import MAX_BYTES, ReadCV, UnreadableCV, read_file, read_text
from skillmemory.language.typed import one_line
from skillmemory.models import Role
from skillmemory.roles import drop_unused_roles, role_for


def add_uploaded_cv(owner: User, file: "UploadedFile[bytes]") -> CV:
    content, filename = file.read(MAX_BYTES + 1), one_line(file.name or "")[-200:]
    try:
        read = read_file(content, filename)
    except UnreadableCV as error:
        raise Refusal(error.message) from error
    with transaction.atomic():
        cv = _store(owner, read, filename=filename)
        Upload.objects.get_or_create(cv=cv, defaults={"content": content})
    return cv


def add_pasted_cv(owner: User, text: str, *, is_sample: bool = False) -> CV:
    try:
        return _store(owner, read_text(text), is_sample=is_sample)
    except UnreadableCV as error:
        raise Refusal(error.message) from error


@transaction.atomic
def make_current(cv: CV) -> None:
    lock_account(cv.owner)
    CV.objects.filter(owner=cv.owner, is_sample=cv.is_sample).update(is_current=False)
    cv.is_current = True
    cv.save(update_fields=["is_current"])


@transaction.atomic
def delete_cv(cv: CV) -> None:
    lock_account(cv.owner)
    cv.delete()
    newest = CV.objects.filter(owner=cv.owner, is_sample=cv.is_sample).first()
    if cv.is_current and newest:
        make_current(newest)
    drop_unused_roles(cv.owner)


@transaction.atomic
def _store(owner: User, read: ReadCV, *, filename: str = "", is_sample: bool = False) -> CV:
    lock_account(owner)
    cv, is_new = CV.objects.get_or_create(
        owner=owner, text=read.text, resume=read.resume, filename=filename, is_sample=is_sample
    )
    if is_new:
        _link_roles(cv)
    make_current(cv)
    return cv


def roles_by_entry(cv: CV) -> dict[tuple[str, int], Role]:
    """Memory's role for each job in the CV, by section ("work" or "volunteer") and index."""
    held = list(cv.roles.select_related("employer"))
    closest = {place: job.closest(held) for place, job in jobs_in(cv.resume).items()}
    return {place: role for place, role in closest.items() if role}


def _link_roles(cv: CV) -> None:
    cv.roles.set(
        role_for(cv.owner, **asdict(job), is_sample=cv.is_sample)
        for job in jobs_in(cv.resume).values()
    )
