"""Upload a file, correct its rows, then confirm or cancel."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import PurePath
from typing import Any

from django.core.files import File
from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.languages import current_language
from accounts.locking import lock_account
from accounts.models import User
from accounts.refusals import Refusal
from accounts.storage import require_room
from exchange import archive
from exchange.importing import steps
from exchange.importing.access import own_upload, uploads_of
from exchange.importing.matching import match
from exchange.importing.models import Row, Upload
from exchange.importing.outcomes import ADDING, Outcome, Verdict, preview_of
from exchange.importing.tasks import advance_import
from exchange.interop.reading import Format, read_answers
from exchange.interop.reading.errors import refusal_for
from interviews.documents.errors import Problem
from skillmemory.language.typed import one_line
from skillmemory.models import Answer
from skillmemory.recall import stories_of
from skillmemory.taxonomy.identity import Identifier, check_wording

MAX_WAITING = 3
_SMALL_ARCHIVE_BYTES = 100_000


@dataclass(frozen=True)
class Correction:
    row_id: int
    is_included: bool | None = None
    stance: str | None = None
    wording: str | None = None


def stage(
    owner: User, file: "File[bytes]", date_order: str = "", *, includes_guesses: bool = True
) -> Upload:
    """Without `includes_guesses`, a memory that names no skill waits for the person's tick."""
    if file.size > archive.MAX_BYTES:
        raise refusal_for(Problem.TOO_LARGE)
    name = one_line(PurePath(file.name or "").name)[-200:]
    upload = Upload(owner=owner, name=name, language=current_language())
    data, rows = file.read(), []
    if archive.is_export(data):
        upload.format, upload.archive = Format.ARCHIVE, data
    else:
        contents, entries = read_answers(data, date_order)
        upload.format, upload.notes, upload.total = contents.format, contents.notes, len(entries)
        rows = [Row(upload=upload, is_matched=bool(e.problem), **asdict(e)) for e in entries]
        if contents.format == Format.MEM0 and not includes_guesses:
            for row in rows:
                row.is_included = bool(row.wording)
    with transaction.atomic():
        lock_account(owner)
        _make_room(owner)
        upload.save()
        Row.objects.bulk_create(rows, batch_size=500)
        if upload.format != Format.ARCHIVE:  # What a person exported can always come back.
            require_room(owner, afresh=True)
        return _carry_on(upload)


@transaction.atomic
def correct(upload: Upload, corrections: Iterable[Correction]) -> None:
    upload = _locked(upload)
    if upload.status != Upload.Status.READY:
        raise Refusal(_("This import is not waiting for your review."))
    by_id = {correction.row_id: correction for correction in corrections}
    rows = list(upload.rows.filter(pk__in=by_id, problem=""))
    identifier = Identifier(upload.owner)
    for row in rows:
        _apply(by_id[row.pk], row, identifier)
    changeable = ["wording", "skill", "is_skill_suggested", "stance", "is_stance_suggested"]
    Row.objects.bulk_update(rows, [*changeable, "is_included"])


@transaction.atomic
def confirm(upload: Upload) -> Upload:
    """Confirming again changes nothing."""
    upload = _locked(upload)
    if upload.status in (Upload.Status.SAVING, Upload.Status.DONE):
        return upload
    if upload.status != Upload.Status.READY:
        raise Refusal(upload.error or _("This import is not waiting for your review."))
    verdicts = preview_of(upload).verdicts
    passed = [verdict for verdict in verdicts if not _is_to_save(verdict)]
    upload.rows.filter(pk__in=[verdict.row.pk for verdict in passed]).delete()
    outcomes = [verdict.outcome.value for verdict in passed]
    upload.saved = {outcome: outcomes.count(outcome) for outcome in set(outcomes)}
    upload.status = Upload.Status.SAVING
    upload.save(update_fields=["status", "saved"])
    return _carry_on(upload)


@transaction.atomic
def cancel(upload: Upload) -> None:
    """Rows that were saved already stay in memory."""
    lock_account(upload.owner)
    advance_import.cancel(upload.pk)
    Upload.objects.filter(pk=upload.pk).delete()


def drop_on_forgetting(*, answer: Answer, **signal: Any) -> None:
    """Any staged file may hold the words. Of a confirmed table, the other rows are still saved."""
    uploads = Upload.objects.filter(owner=answer.owner_id).defer("archive")
    confirmed = Q(status=Upload.Status.SAVING) & ~Q(format=Format.ARCHIVE)
    uploads.exclude(confirmed).delete()
    its_own = Q(skill=answer.skill_id) | Q(wording__iexact=answer.wording)
    Row.objects.filter(its_own | Q(text__in=stories_of(answer)), upload__in=uploads).delete()


def _locked(upload: Upload) -> Upload:
    lock_account(upload.owner)
    return own_upload(upload.owner, upload.pk)


def _make_room(owner: User) -> None:
    unfinished = uploads_of(owner).exclude(status__in=[Upload.Status.DONE, Upload.Status.FAILED])
    if unfinished.count() >= MAX_WAITING:
        message = _("You have %(count)d imports waiting. Confirm or cancel one of them first.")
        raise Refusal(message % {"count": MAX_WAITING})


def _carry_on(upload: Upload) -> Upload:
    """A small file needs no worker."""
    is_small = len(upload.archive) <= _SMALL_ARCHIVE_BYTES
    if is_small and upload.rows.count() <= steps.ROWS_PER_STEP:
        return steps.take_step(upload.pk) or upload
    advance_import.request(upload.pk, upload.owner)
    return upload


def _apply(correction: Correction, row: Row, identifier: Identifier) -> None:
    if correction.is_included is not None:
        row.is_included = correction.is_included
    if correction.stance and correction.stance != row.stance:
        row.stance, row.is_stance_suggested = correction.stance, False
    if correction.wording is not None and (wording := one_line(correction.wording)) != row.wording:
        if wording:
            try:
                check_wording(wording)
            except Refusal as refusal:
                raise Refusal(f"{row.place}: {refusal}") from refusal
        row.wording, row.is_skill_suggested = wording, False
        match(row, identifier, suggesting=False)


def _is_to_save(verdict: Verdict) -> bool:
    """A repeated row may still bring an earlier date or a higher count."""
    row = verdict.row
    is_named = row.is_included and bool(row.wording and row.stance) and not row.is_skill_suggested
    return verdict.outcome in ADDING or (verdict.outcome == Outcome.ALREADY_THERE and is_named)
