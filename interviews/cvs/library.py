"""Add, copy, choose and delete a person's CVs. None of it touches their answers."""

from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.utils.translation import gettext as _

from accounts.locking import lock_account
from accounts.models import User
from accounts.refusals import Refusal
from accounts.storage import require_room
from interviews.cvs.jobs import jobs_in, relink_roles
from interviews.cvs.models import CV, LONGEST_NAME, Upload
from interviews.cvs.reading import MAX_BYTES, ReadCV, UnreadableCV, read_file, read_text
from skillmemory.language.typed import one_line
from skillmemory.models import Role
from skillmemory.roles import drop_unused_roles


def add_uploaded_cv(owner: User, file: "UploadedFile[bytes]") -> CV:
    content, filename = file.read(MAX_BYTES + 1), one_line(file.name or "")[-LONGEST_NAME:]
    try:
        read = read_file(content, filename)
    except UnreadableCV as error:
        raise Refusal(error.message) from error
    with transaction.atomic():
        cv = _store(owner, read, filename=filename)
        _upload, is_new = Upload.objects.get_or_create(cv=cv, defaults={"content": content})
        if is_new:
            require_room(owner, afresh=True)
    return cv


def add_pasted_cv(owner: User, text: str, *, is_sample: bool = False) -> CV:
    try:
        return _store(owner, read_text(text), is_sample=is_sample)
    except UnreadableCV as error:
        raise Refusal(error.message) from error


def add_blank_cv(owner: User) -> CV:
    return _store(owner, ReadCV("", {}), name=_("New CV"))


def rename_cv(cv: CV, name: str) -> None:
    cv.name = one_line(name)[:LONGEST_NAME]
    cv.save(update_fields=["name"])


@transaction.atomic
def copy_cv(cv: CV) -> CV:
    lock_account(cv.owner)
    name = (_("Copy of %(name)s") % {"name": cv})[:LONGEST_NAME]
    same = {"name": name, "text": cv.text, "resume": cv.resume, "is_sample": cv.is_sample}
    copy = cv.owner.cvs.filter(**same).exclude(pk=cv.pk).first() or cv.owner.cvs.create(**same)
    require_room(cv.owner)
    copy.roles.set(cv.roles.all())
    make_current(copy)
    return copy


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


def roles_by_entry(cv: CV) -> dict[tuple[str, int], Role]:
    """Memory's role for each job in the CV, by section ("work" or "volunteer") and index."""
    held = list(cv.roles.select_related("employer"))
    closest = {place: job.closest(held) for place, job in jobs_in(cv.resume).items()}
    return {place: role for place, role in closest.items() if role}


@transaction.atomic
def _store(
    owner: User, read: ReadCV, *, name: str = "", filename: str = "", is_sample: bool = False
) -> CV:
    """The same CV sent twice is stored once."""
    lock_account(owner)
    same = {"text": read.text, "resume": read.resume, "filename": filename, "is_sample": is_sample}
    cv = owner.cvs.filter(**same).last()
    if cv is None:
        cv = owner.cvs.create(**same, name=name)
        if not is_sample:
            require_room(owner)
        relink_roles(cv, before={})
    make_current(cv)
    return cv
