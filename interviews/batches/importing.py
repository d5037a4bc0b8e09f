"""Turn a chunk of rows into analysed postings.

The slow part runs outside any transaction. The postings, their requirements and the rows' outcomes
are then stored together, so a worker that dies leaves the chunk either done or untouched.
"""

import logging
import time
from collections.abc import Iterator
from dataclasses import dataclass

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
from skillmemory.taxonomy.identity import Identifier

CHUNK_ROWS = 40

Outcome = BatchRow.Status
logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Draft:
    """A row that is ready to store. A text that the person already has is not analysed again."""

    row: BatchRow
    arrival: Arrival | None = None
    extraction: Extraction | None = None


def import_chunk(batch: Batch, deadline: float) -> None:
    identifier = Identifier(batch.owner)
    drafts = list(_drafts(_next_rows(batch), identifier, deadline))
    with transaction.atomic():
        lock_account(batch.owner)
        waiting = batch.rows.filter(pk__in=[d.row.pk for d in drafts], status=Outcome.WAITING)
        not_cancelled = set(waiting.values_list("pk", flat=True))
        postings = _store([d for d in drafts if d.row.pk in not_cancelled], identifier)
        Batch.objects.filter(pk=batch.pk).update(tried_until=batch.tried_until)
    weigh_evidence(batch.owner, [posting.pk for posting in postings])


def _next_rows(batch: Batch) -> list[BatchRow]:
    """After a chunk that did not finish, rows go one by one, so that only the bad one fails."""
    rows = list(batch.rows.filter(status=Outcome.WAITING)[:CHUNK_ROWS])
    if rows and rows[0].pk <= batch.tried_until:
        return rows[:1]
    if rows:
        Batch.objects.filter(pk=batch.pk).update(tried_until=rows[-1].pk)
    return rows


def _drafts(rows: list[BatchRow], identifier: Identifier, deadline: float) -> Iterator[Draft]:
    seen: set[str] = set()
    for row in rows:
        try:
            yield _draft(row, identifier, seen)
        except Refusal as refusal:
            row.status, row.reason, row.text = Outcome.REFUSED, str(refusal), ""
            yield Draft(row)
        except Exception as error:
            logger.error("Row %d of a batch raised %s", row.pk, type(error).__name__)
            row.status, row.reason = Outcome.FAILED, mishap()
            yield Draft(row)
        if time.monotonic() > deadline:
            return


def mishap() -> str:
    return _("Something went wrong while reading this. Please try again.")


def _draft(row: BatchRow, identifier: Identifier, seen: set[str]) -> Draft:
    arrival = Arrival.checked(row.text, row.title, row.company, row.url)
    known = identifier.owner.postings.filter(digest=arrival.digest, is_sample=False)
    if not arrival.text or arrival.digest in seen or known.exists():
        return Draft(row, arrival)
    seen.add(arrival.digest)
    return Draft(row, arrival, extract(arrival.text, identifier.lexicon, arrival.title))


def _store(drafts: list[Draft], identifier: Identifier) -> list[Posting]:
    extractions: dict[Posting, Extraction] = {}
    for draft in drafts:
        stored = _file_row(draft, identifier)
        if stored and stored.has_new_text:
            posting = stored.posting
            # A longer copy in the same chunk replaces the key too, not only its value.
            extractions.pop(posting, None)
            found = draft.extraction or extract(posting.text, identifier.lexicon, posting.title)
            extractions[posting] = found
            if not found.skills:
                draft.row.reason = _("No requirements were found. Paste the full text.")
    store_in_bulk(extractions, identifier)
    BatchRow.objects.bulk_create(
        [draft.row for draft in drafts],
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=["status", "reason", "text", "posting", "made_posting"],
    )
    return list(extractions)


def _file_row(draft: Draft, identifier: Identifier) -> copies.Stored | None:
    row, arrival = draft.row, draft.arrival
    if arrival is None:
        return None
    stored = copies.store(identifier.owner, arrival) if arrival != Arrival("") else None
    row.text = ""
    if stored:
        row.posting, row.made_posting = stored.posting, stored.is_new
    if not stored or not stored.posting.text:
        row.status = Outcome.NEEDS_TEXT
        row.reason = row.reason or _("This row has no description. Paste the text.")
    elif stored.has_new_text:
        row.status = Outcome.ANALYSED
        row.reason = "" if stored.is_new else _("It completes a job that you already had.")
    else:
        row.status, row.reason = Outcome.DUPLICATE, _("Merged with a job that you already had.")
    return stored
