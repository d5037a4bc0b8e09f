"""Check the CVs of many jobs together, then build them and download them as one ZIP."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from itertools import chain, count
from zipfile import ZIP_DEFLATED, ZipFile

from django.db import transaction
from django.http import FileResponse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.locking import lock_account
from accounts.models import User
from accounts.refusals import Refusal
from accounts.storage import require_room
from interviews.lifecycle import MAX_POSTINGS
from interviews.postings.models import Posting
from interviews.tailoring.models import Bundle, BundleEntry, SentCV
from interviews.tailoring.rendering import Format
from interviews.tailoring.sending import joined_for_a_filename
from interviews.tailoring.tasks import build_bundle

KEPT_FOR = timedelta(days=7)
# So few are done sooner than a worker would be heard from.
BUILT_AT_ONCE = 5
LONGEST_STEM_BYTES = 180


@dataclass
class Contents:
    bundle: Bundle

    @cached_property
    def entries(self) -> list[BundleEntry]:
        entries = self.bundle.entries.select_related("posting", "sent")
        return list(entries.defer("sent__content"))

    @property
    def settled(self) -> int:
        return sum(entry.state != BundleEntry.State.WAITING for entry in self.entries)

    @property
    def is_working(self) -> bool:
        return self.settled < len(self.entries)

    @property
    def ready(self) -> list[BundleEntry]:
        return [entry for entry in self.entries if entry.state == BundleEntry.State.READY]

    @property
    def left_out(self) -> list[BundleEntry]:
        fine = (BundleEntry.State.READY, BundleEntry.State.WAITING)
        return [entry for entry in self.entries if entry.state not in fine]

    @property
    def files(self) -> list[BundleEntry]:
        """A copy that has since been deleted or forgotten is no longer among them."""
        return [entry for entry in self.entries if entry.sent_id]


def start_bundle(owner: User, postings: Sequence[Posting], format: Format | None = None) -> Bundle:
    """Without a format the CVs are only checked, and nothing is recorded as sent."""
    if not postings:
        raise Refusal(_("Choose at least one job."))
    if len(postings) > MAX_POSTINGS:
        raise Refusal(_("One download can hold %(limit)d CVs at most.") % {"limit": MAX_POSTINGS})
    with transaction.atomic():
        lock_account(owner)
        owner.bundles.filter(asked_at__lt=timezone.now() - KEPT_FOR).delete()
        require_room(owner)
        bundle = owner.bundles.create()
        still_there = owner.postings.filter(pk__in=[posting.pk for posting in postings])
        BundleEntry.objects.bulk_create(
            BundleEntry(bundle=bundle, posting_id=pk)
            for pk in still_there.values_list("pk", flat=True)
        )
    build(bundle, format)
    return bundle


def build(bundle: Bundle, format: Format | None) -> None:
    """Go through every job again, as the CV and memory stand now."""
    with transaction.atomic():
        lock_account(bundle.owner)
        bundle.format, bundle.asked_at = format or "", timezone.now()
        bundle.save(update_fields=["format", "asked_at"])
        size = bundle.entries.update(state=BundleEntry.State.WAITING, sent=None, concerns=[])
        build_bundle.cancel(bundle.pk)
        build_bundle.request(bundle.pk, bundle.owner)
    if size <= BUILT_AT_ONCE:
        build_bundle.run(bundle.pk)


def as_zip(bundle: Bundle) -> FileResponse:
    contents, archive, taken = Contents(bundle), io.BytesIO(), set[str]()
    if contents.is_working:
        raise Refusal(_("The CVs are still being built."))
    if not contents.files:
        raise Refusal(_("No CV has been built, so there is nothing to download."))
    with ZipFile(archive, "w", ZIP_DEFLATED) as zipped:
        for entry in bundle.entries.select_related("posting", "sent"):
            if entry.sent:
                name = name_in_zip(entry.sent.filename, entry.posting, taken)
                zipped.writestr(name, bytes(entry.sent.content))
                taken.add(name.casefold())
    SentCV.objects.filter(pk__in=bundle.entries.values("sent")).update(is_delivered=True)
    archive.seek(0)
    filename = f"{_('CVs')} {timezone.localdate(bundle.asked_at)}.zip"
    return FileResponse(archive, as_attachment=True, filename=filename)


def name_in_zip(filename: str, posting: Posting, taken: set[str]) -> str:
    """A single download's name, with the job's title too. `taken` holds casefolded names."""
    stem, _dot, extension = filename.rpartition(".")
    is_named_by_title = bool(posting.title) and not posting.company
    if not is_named_by_title and (title := joined_for_a_filename(posting.heading)):
        stem = f"{stem} – {title}"
    stem = stem.encode()[:LONGEST_STEM_BYTES].decode(errors="ignore").rstrip(" .")
    suffixes = chain([""], (f" ({number})" for number in count(2)))
    names = (f"{stem}{suffix}.{extension}" for suffix in suffixes)
    return next(name for name in names if name.casefold() not in taken)
