"""Move an application between stages, and keep its notes, its dates and the CV that was sent."""

from collections.abc import Mapping
from datetime import date

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.locking import lock_account
from accounts.refusals import Refusal
from interviews.postings.access import own_posting
from interviews.postings.models import Posting, Stage
from interviews.tailoring.models import SentCV
from interviews.tracking.models import DATE_FIELDS, MAX_NOTES_LENGTH, Application
from skillmemory.language.typed import tidy

UNDER_WAY = (Stage.APPLIED, Stage.INTERVIEWING, Stage.OFFER)


def application_of(posting: Posting) -> Application:
    """It is stored only once something is noted, so that a saved job costs no row."""
    if hasattr(posting, "application"):
        return posting.application
    return Application(posting=posting, saved_on=timezone.localdate(posting.created_at))


def downloads_for(posting: Posting) -> QuerySet[SentCV]:
    return SentCV.objects.filter(tailored__posting=posting).defer("content")


@transaction.atomic
def move(posting: Posting, stage: Stage) -> None:
    """Date the stage, unless it has a date. On applying, assume the latest download was sent."""
    application = _locked(posting)
    left, today = application.posting.stage, timezone.localdate()
    if stage == left:
        return
    for later in list(Stage)[Stage.values.index(stage) + 1 :]:
        # A stage that is taken back on the same day was a slip.
        if application.reached_on(later) == today:
            setattr(application, DATE_FIELDS[later], None)
    setattr(application, DATE_FIELDS[stage], application.reached_on(stage) or today)
    if stage == Stage.APPLIED or (stage in UNDER_WAY and left not in UNDER_WAY):
        application.sent_cv_id = application.sent_cv_id or _latest_download(posting)
    application.save()
    posting.stage = stage
    posting.save(update_fields=["stage"])


@transaction.atomic
def write_notes(posting: Posting, notes: str, seen: str | None = None) -> bool:
    """Return whether they had changed since they were `seen`. Then both versions are kept."""
    application, notes = _locked(posting), checked_notes(notes)
    stored = application.notes
    has_clashed = seen is not None and stored != tidy(seen) and stored not in notes
    if has_clashed:
        notes = stored if notes in stored else f"{stored}\n\n{notes}"
    application.notes = notes
    application.save()
    return has_clashed


@transaction.atomic
def set_dates(posting: Posting, dates: Mapping[str, date | None]) -> None:
    """By field name. Dates that are not named stay as they are."""
    application = _locked(posting)
    for name, day in dates.items():
        setattr(application, name, day)
    application.save()


@transaction.atomic
def choose_cv(posting: Posting, sent_id: int | None) -> None:
    application = _locked(posting)
    if sent_id is not None and not downloads_for(posting).filter(pk=sent_id).exists():
        raise Refusal(_("That CV is not among this job's downloads. It may have been deleted."))
    application.sent_cv_id = sent_id
    application.save()


def checked_notes(notes: str) -> str:
    notes = tidy(notes)
    if len(notes) > MAX_NOTES_LENGTH:
        message = _("Notes can have %(limit)d characters at most; these have %(count)d.")
        raise Refusal(message % {"limit": MAX_NOTES_LENGTH, "count": len(notes)})
    return notes


def _locked(posting: Posting) -> Application:
    lock_account(posting.owner)
    return application_of(own_posting(posting.owner, posting.pk))


def _latest_download(posting: Posting) -> int | None:
    return downloads_for(posting).values_list("pk", flat=True).first()
