"""Undo what a chore's `give_up` did, or running it again would find nothing to do.

Each takes the subject's id, under its owner's lock. It returns False if nothing is left to retry,
because the subject is gone or its owner has dealt with it since.
"""

from collections.abc import Callable
from functools import partial

from django.db.models import Q

from exchange.importing.access import expired
from exchange.importing.models import Upload
from exchange.interop.reading import Format
from interviews.batches.models import Batch, BatchRow
from interviews.interviewer.consent import uses_model
from interviews.lifecycle import prepare
from interviews.models import FollowUp, Interview, TailoredQuestion
from interviews.postings.intake import request_analysis
from interviews.postings.models import Posting
from interviews.tailoring.models import BundleEntry, Proposal
from skillmemory.taxonomy.models import Import


def _analysis(posting_id: int) -> bool:
    failed = Posting.objects.filter(pk=posting_id, status=Posting.Status.FAILED)
    if not failed.update(status=Posting.Status.PENDING):
        return False
    _reopen_interviews_on(posting_id)
    return True


def _fetch(posting_id: int) -> bool:
    """Pasting the text clears the problem, so the person's own words are never fetched over."""
    unfetched = Posting.objects.filter(pk=posting_id).exclude(Q(problem="") | Q(url=""))
    if not unfetched.update(status=Posting.Status.FETCHING, problem=""):
        return False
    _reopen_interviews_on(posting_id)
    return True


def _reopen_interviews_on(posting_id: int) -> None:
    """They failed for want of its requirements."""
    for interview in Interview.objects.filter(postings=posting_id, status=Interview.Status.FAILED):
        prepare(interview)


def _interview(interview_id: int) -> bool:
    failed = Interview.objects.filter(pk=interview_id, status=Interview.Status.FAILED)
    if not failed.update(status=Interview.Status.PENDING):
        return False
    for posting in Posting.objects.filter(interviews=interview_id, status=Posting.Status.FAILED):
        request_analysis(posting)
    return True


def _batches(user_id: int) -> bool:
    """Unlike the person's own Retry, it leaves alone what they cancelled."""
    failed = BatchRow.objects.filter(batch__owner=user_id, status=BatchRow.Status.FAILED)
    found = Batch.objects.filter(pk__in=failed.values("batch")).update(tried_until=0)
    failed.exclude(file=None).delete()
    failed.update(status=BatchRow.Status.WAITING, reason="")
    return bool(found)


def _bundle(bundle_id: int) -> bool:
    failed = BundleEntry.objects.filter(bundle=bundle_id, state=BundleEntry.State.FAILED)
    return bool(failed.update(state=BundleEntry.State.WAITING))


def _proposals(tailored_id: int) -> bool:
    failed = Proposal.objects.filter(tailored=tailored_id, state=Proposal.State.FAILED)
    return bool(failed.update(state=Proposal.State.WAITING))


def _wording(kind: type[TailoredQuestion | FollowUp], question_id: int) -> bool:
    unworded = kind.objects.filter(pk=question_id, proposal="")
    row = unworded.first()
    return bool(
        row and uses_model(row.question.interview.owner) and unworded.update(is_awaited=True)
    )


def _upload(upload_id: int) -> bool:
    """One that was fully checked can only have failed after the person confirmed it."""
    failed = Upload.objects.filter(~expired(), pk=upload_id, status=Upload.Status.FAILED)
    upload = failed.exclude(archive=b"", rows=None).defer("archive").first()
    if upload is None:
        return False
    if upload.format == Format.ARCHIVE:
        is_checked = bool(upload.report)
    else:
        # Rows with a problem need no checking, and are dropped on confirming.
        is_checked = not upload.rows.exclude(is_matched=True, problem="").exists()
    status = Upload.Status.SAVING if is_checked else Upload.Status.CHECKING
    return bool(failed.update(status=status, error=""))


def _taxonomy_import(import_id: int) -> bool:
    """Its files are deleted once they have been applied, and then only the indexing is left."""
    failed = Import.objects.filter(pk=import_id, status=Import.Status.FAILED)
    applied = failed.filter(is_dry_run=False).exclude(counts={})
    return bool(
        failed.exclude(uploads=None).update(status=Import.Status.WAITING, percent=0, details="")
        or applied.update(status=Import.Status.INDEXING, details="")
    )


REVIVALS: dict[str, Callable[[int], bool]] = {
    "advance_batches": _batches,
    "advance_import": _upload,
    "analyse_posting": _analysis,
    "build_bundle": _bundle,
    "fetch_posting": _fetch,
    "import_taxonomy": _taxonomy_import,
    "prepare_interview": _interview,
    "propose_line": _proposals,
    "tailor_question": partial(_wording, TailoredQuestion),
    "word_follow_up": partial(_wording, FollowUp),
}
