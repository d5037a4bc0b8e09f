"""Work through a bundle or a list of proposals a slice at a time, so that nobody is held up."""

import logging
import time
import traceback

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from accounts.locking import lock_account
from accounts.models import User
from accounts.storage import StorageFull
from interviews.cvs.access import current_cv
from interviews.interviewer.consent import model_chore
from interviews.postings.models import Posting
from interviews.tailoring import sending
from interviews.tailoring.access import tailored_for
from interviews.tailoring.composing import compose
from interviews.tailoring.models import Bundle, BundleEntry, Proposal, TailoredCV
from interviews.tailoring.proposals.asking import answer_next
from interviews.tailoring.rendering import Format
from interviews.tailoring.review import Review
from skillmemory.work.chores import chore
from skillmemory.work.models import Queue
from skillmemory.work.outages import is_outage

SLICE_SECONDS = 1.0

logger = logging.getLogger(__name__)


def _pass_over(bundle_id: int) -> None:
    """The job that keeps killing its worker fails alone."""
    if entry := _waiting(bundle_id).first():
        entry.state = BundleEntry.State.FAILED
        entry.save(update_fields=["state"])
    if bundle := Bundle.objects.filter(pk=bundle_id).first():
        _carry_on(bundle.owner)


def _revive_bundle(bundle_id: int) -> bool:
    failed = BundleEntry.objects.filter(bundle=bundle_id, state=BundleEntry.State.FAILED)
    return bool(failed.update(state=BundleEntry.State.WAITING))


@chore(
    "build_bundle",
    Queue.BATCH,
    give_up=_pass_over,
    carries_on=True,
    revive=_revive_bundle,
    title=_("Building several tailored CVs"),
)
def build_bundle(bundle_id: int) -> None:
    if bundle := Bundle.objects.filter(pk=bundle_id).first():
        deadline = time.monotonic() + SLICE_SECONDS
        while _settle_next(bundle) and time.monotonic() < deadline:
            pass
        _carry_on(bundle.owner)


@transaction.atomic
def _carry_on(owner: User) -> None:
    """With the oldest, so that a person's bundles share one place in the queue."""
    lock_account(owner)
    unfinished = owner.bundles.filter(entries__state=BundleEntry.State.WAITING)
    if oldest := unfinished.order_by("asked_at").first():
        build_bundle.request_once(oldest.pk, owner)


def _give_up_proposing(tailored_id: int) -> None:
    _unanswered(tailored_id).update(state=Proposal.State.FAILED)


def _revive_proposals(tailored_id: int) -> bool:
    failed = Proposal.objects.filter(tailored=tailored_id, state=Proposal.State.FAILED)
    return bool(failed.update(state=Proposal.State.WAITING))


@model_chore(
    "propose_line",
    give_up=_give_up_proposing,
    revive=_revive_proposals,
    title=_("Rewording lines of a CV"),
)
def propose_line(tailored_id: int) -> None:
    tailored = TailoredCV.objects.filter(pk=tailored_id).select_related("posting__owner").first()
    if tailored is None:
        return
    with propose_line.alone_on(tailored_id) as is_alone:
        if is_alone:
            answer_next(tailored)
    # Whoever was not alone leaves the rest to the run that was.
    if is_alone and _unanswered(tailored_id).exists():
        propose_line.request(tailored_id, tailored.posting.owner)


def _unanswered(tailored_id: int) -> QuerySet[Proposal]:
    return Proposal.objects.filter(tailored=tailored_id, state=Proposal.State.WAITING)


def _waiting(bundle_id: int) -> QuerySet[BundleEntry]:
    entries = BundleEntry.objects.filter(bundle=bundle_id, state=BundleEntry.State.WAITING)
    return entries.select_related("bundle__owner", "posting")


@transaction.atomic
def _settle_next(bundle: Bundle) -> bool:
    lock_account(bundle.owner)
    entry = _waiting(bundle.pk).first()
    if entry is None:
        return False
    if entry.posting.status != Posting.Status.ANALYSED:
        entry.state = BundleEntry.State.UNREAD
    elif current_cv(bundle.owner, is_sample=entry.posting.is_sample) is None:
        entry.state = BundleEntry.State.NO_CV
    else:
        try:
            _build(entry)
        except StorageFull:
            entry.state = BundleEntry.State.NO_ROOM
        except Exception as error:
            if is_outage(error):
                raise
            # An exception's message may quote a CV, so only its type and stack are kept.
            stack = "".join(traceback.format_tb(error.__traceback__))
            logger.error("A CV of %s raised %s\n%s", bundle, type(error).__name__, stack)
            entry.state = BundleEntry.State.FAILED
    entry.save()
    return True


@transaction.atomic
def _build(entry: BundleEntry) -> None:
    sheet = compose(tailored_for(entry.bundle.owner, entry.posting_id))
    review = Review(sheet)
    shown = review.after
    entry.concerns, entry.met, entry.total = review.concerns, shown.met, shown.total
    if entry.bundle.format:
        entry.sent = sending.keep(sheet, Format(entry.bundle.format))
    entry.state = BundleEntry.State.READY
