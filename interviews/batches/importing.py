"""Turn a chunk of rows into analysed postings.

The slow part runs outside any transaction. The postings, their requirements and the rows' outcomes
are then stored together, so a worker that dies leaves the chunk either done or untouched.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.locking import lock_account
from accounts.refusals import Refusal
from interviews.batches.models import Batch, BatchRow
from interviews.gaps import weigh_evidence
from interviews.postings import copies
from interviews.postings.analysis import store_in_bulk
from interviews.postings.arrivals import Arrival
from interviews.postings.extraction import extract
from interviews.postings.extraction.findings import Extraction
from interviews.postings.models import Posting
from interviews.postings.settling import counted_in, settle
from skillmemory.taxonomy.identity import Identifier
from skillmemory.work.outages import is_outage

Outcome = BatchRow.Status
logger = logging.getLogger(__name__)


def import_chunk(batch: Batch, rows: list[BatchRow]) -> None:
    identifier = Identifier(batch.owner)
    arrivals = _arrivals(rows)
    extractions = _extract_new(arrivals, identifier)
    with transaction.atomic():
        lock_account(batch.owner)
        waiting = batch.rows.filter(pk__in=[row.pk for row in rows], status=Outcome.WAITING)
        if waiting.count() < len(rows):
            return  # Cancelled meanwhile.
        usable = {row: arrivals[row] for row in rows if row.status == Outcome.WAITING}
        postings = _store(usable, extractions, identifier)
        _save_outcomes(rows)
    weigh_evidence(batch.owner, [posting.pk for posting in postings])


def mishap() -> str:
    return _("Something went wrong while reading this. Please try again.")


@contextmanager
def _failing_alone(row: BatchRow) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        row.status, row.reason, row.text = Outcome.REFUSED, str(refusal), ""
    except Exception as error:
        if is_outage(error):
            raise
        logger.error("Row %d of a batch raised %s", row.pk, type(error).__name__)
        row.status, row.reason = Outcome.FAILED, mishap()


def _arrivals(rows: list[BatchRow]) -> dict[BatchRow, Arrival]:
    arrivals = {}
    for row in rows:
        with _failing_alone(row):
            arrivals[row] = Arrival.checked(row.text, row.title, row.company, row.url, row.details)
            if arrivals[row] == Arrival(""):
                _mark_textless(row)
    return arrivals


def _extract_new(
    arrivals: dict[BatchRow, Arrival], identifier: Identifier
) -> dict[Arrival, Extraction]:
    """A posting that the person already has is not analysed again."""
    digests = [arrival.digest for arrival in arrivals.values()]
    stored = identifier.owner.postings.filter(digest__in=digests, is_sample=False)
    known = set(stored.values_list("digest", flat=True))
    extractions = {}
    for row, arrival in arrivals.items():
        if arrival.text and arrival.digest not in known and arrival not in extractions:
            with _failing_alone(row):
                extractions[arrival] = extract(
                    arrival.text, identifier.lexicon, arrival.title, arrival.company
                )
    return extractions


def _store(
    arrivals: dict[BatchRow, Arrival],
    extractions: dict[Arrival, Extraction],
    identifier: Identifier,
) -> list[Posting]:
    """Return the postings that were analysed."""
    latest: dict[int, Posting] = {}
    found: dict[int, Extraction] = {}
    everything = copies.store_all(identifier.owner, list(arrivals.values()))
    for (row, arrival), stored in zip(arrivals.items(), everything, strict=True):
        _note_outcome(row, stored)
        posting = stored.posting
        if not stored.is_new or posting.pk not in latest:
            latest[posting.pk] = posting
        if stored.has_new_text:
            found[posting.pk] = extractions.get(arrival) or extract(
                posting.text, identifier.lexicon, posting.title, posting.company
            )
            if not found[posting.pk].skills:
                row.reason = _("No requirements were found. Paste the full text.")
    store_in_bulk({latest[pk]: extraction for pk, extraction in found.items()}, identifier)
    # An open interview asks about a completed job's new skills at once.
    interviewed = Posting.objects.filter(pk__in=found, interviews__isnull=False)
    settle(identifier.owner, counted_in(interviewed))
    return [latest[pk] for pk in found]


def _note_outcome(row: BatchRow, stored: copies.Stored) -> None:
    row.posting, row.made_posting, row.text = stored.posting, stored.is_new, ""
    if not stored.posting.text:
        _mark_textless(row)
    elif stored.has_new_text:
        row.status = Outcome.ANALYSED
        row.reason = "" if stored.is_new else _("It completes a job that you already had.")
    elif stored.posting.is_edited:
        row.status = Outcome.DUPLICATE
        row.reason = _("You already had this job. Any changes that you made to it are kept.")
    else:
        row.status, row.reason = Outcome.DUPLICATE, _("Merged with a job that you already had.")


def _mark_textless(row: BatchRow) -> None:
    row.status = Outcome.NEEDS_TEXT
    row.reason = row.reason or _("This row has no description. Paste the text.")


def _save_outcomes(rows: list[BatchRow]) -> None:
    # An upsert is much cheaper to build than the CASE statements of `bulk_update`.
    BatchRow.objects.bulk_create(
        rows,
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=["status", "reason", "text", "posting", "made_posting"],
    )
