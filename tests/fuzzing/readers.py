"""Each reader, called as the product calls it. What it gives is stored, in Postgres itself."""

import io
import json
from dataclasses import asdict
from datetime import date
from uuid import uuid4

from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction

from accounts.models import User
from accounts.refusals import Refusal
from exchange import archive
from exchange.importing.models import Row, Upload
from exchange.interop.reading import read_answers
from interviews.batches import reading, storage
from interviews.batches.models import Batch, BatchRow
from interviews.coverage import Profile, skills_shown_in
from interviews.cvs.library import add_pasted_cv, add_uploaded_cv
from interviews.postings.analysis import store_in_bulk
from interviews.postings.extraction import extract
from interviews.postings.extraction.findings import ConditionKind
from interviews.postings.intake import add_posting
from skillmemory.models import MAX_ANSWER_LENGTH
from skillmemory.taxonomy.catalogue import current_lexicon
from skillmemory.taxonomy.identity import Identifier
from skillmemory.taxonomy.importers.jobs import create_import, run_import
from skillmemory.taxonomy.models import Import
from skillmemory.taxonomy.pair_files import read_pairs
from tests.interviews.cvs.reading.resumes import assert_valid


def read(reader, name, data):
    """Why it was refused, or nothing if it was read. Nothing stays in the database."""
    with transaction.atomic():
        try:
            owner = User.objects.create(email=f"{uuid4()}@example.com")
            READERS[reader.partition("-")[0]](owner, name, data)
            message = ""
        except Refusal as refusal:
            message = str(refusal)
            assert_showable(message)
            assert 0 < len(message) < 5_000, "A refusal is a sentence or two."
        transaction.set_rollback(True)
    return message


def assert_showable(value):
    assert b"\0" not in str(value).encode()


def cv(owner, name, data):
    stored = add_uploaded_cv(owner, SimpleUploadedFile(name, data))
    assert_valid(stored.resume)


def postings(owner, name, data):
    batch = Batch.objects.create(owner=owner)
    storage.keep(batch, name, io.BytesIO(data))
    while file := batch.files.exclude(pk__in=batch.rows.exclude(file=None).values("file")).first():
        reading.read_file(file)
    unread = (BatchRow.Status.REFUSED, BatchRow.Status.NEEDS_COLUMNS)
    if not batch.rows.exclude(status__in=unread).exists():
        raise Refusal(batch.rows.values_list("reason", flat=True).first() or "")


def requirements(owner, name, data):
    posting, identifier = add_posting(owner, _pasted(data)), Identifier(owner)
    found = extract(posting.text, identifier.lexicon)
    store_in_bulk({posting: found}, identifier)
    for item in (*found.skills, *found.conditions):
        assert 0 <= item.start <= item.end <= len(posting.text)


def coverage(owner, name, data):
    stored, lexicon = add_pasted_cv(owner, _pasted(data)), current_lexicon()
    profile = Profile(stored.text, stored.resume, lexicon)
    skills_shown_in(stored.text[:MAX_ANSWER_LENGTH], lexicon)
    for wording in ("SQL", "English", "carga de camiones", stored.text[-60:]):
        found = lexicon.find(wording)
        assert_showable(profile.evidence_for(wording, found and found.concept).line)
        for kind in ConditionKind:
            profile.check(kind, wording, 3, True, date(2025, 1, 1))


def answers(owner, name, data):
    contents, entries = read_answers(data)
    upload = Upload.objects.create(owner=owner, notes=contents.notes)
    Row.objects.bulk_create(Row(upload=upload, **asdict(entry)) for entry in entries)


def export(owner, name, data):
    report = archive.preview(owner, data)
    assert_showable(json.dumps(asdict(report), ensure_ascii=False))


def taxonomy(owner, name, data):
    job = create_import([(name, data)], owner, is_dry_run=True)
    run_import(job)
    if job.status == Import.Status.FAILED:
        raise Refusal(job.details)


def pairs(owner, name, data):
    for pair in read_pairs(data):
        assert_showable("".join(pair))


def _pasted(data):
    """JSON can carry half a surrogate pair to the API."""
    try:
        return data.decode(errors="surrogatepass")
    except UnicodeDecodeError:
        return data.decode(errors="replace")


READERS = {
    reader.__name__: reader
    for reader in (cv, postings, requirements, coverage, answers, export, taxonomy, pairs)
}
