"""Turn a posting's text into requirement rows."""

from dataclasses import asdict

from django.db import transaction

from accounts.locking import lock_account
from interviews.postings.completeness import looks_partial
from interviews.postings.extraction import extract
from interviews.postings.extraction.findings import Extraction, Wanted
from interviews.postings.models import MAX_TITLE_LENGTH, Condition, Posting, Requirement
from interviews.postings.unknown_terms import report_unknown_terms
from skillmemory.tasks import relink_person
from skillmemory.taxonomy.catalogue import current_version
from skillmemory.taxonomy.identity import Identifier
from skillmemory.taxonomy.kinds import Kind

_FOUND_FIELDS = ("text", "start", "end", "quote", "importance", "level", "group", "is_aside")


def analyse(posting: Posting) -> None:
    """Does nothing unless the posting is waiting for it, so two workers may try at once."""
    if posting.status != Posting.Status.PENDING:
        return
    identifier = Identifier(posting.owner)
    extraction = extract(posting.text, identifier.lexicon, posting.title)
    with transaction.atomic():
        lock_account(posting.owner)
        still_waiting = Posting.objects.filter(status=Posting.Status.PENDING, text=posting.text)
        if fresh := still_waiting.filter(pk=posting.pk).first():
            _store(fresh, extraction, identifier)
            if identifier.lexicon.version != current_version():
                relink_person.request(posting.owner_id, posting.owner)


def _store(posting: Posting, extraction: Extraction, identifier: Identifier) -> None:
    _store_requirements(posting, extraction.skills, identifier)
    report_unknown_terms(posting.owner, [posting.pk])
    posting.conditions.all().delete()
    Condition.objects.bulk_create(
        Condition(posting=posting, **asdict(condition)) for condition in extraction.conditions
    )
    posting.title = posting.title or extraction.title[:MAX_TITLE_LENGTH]
    posting.company = posting.company or extraction.company[:MAX_TITLE_LENGTH]
    posting.language = extraction.language
    posting.status = Posting.Status.ANALYSED
    posting.is_partial = looks_partial(posting.text)
    posting.save(update_fields=["title", "company", "language", "status", "is_partial"])


def _store_requirements(posting: Posting, found: list[Wanted], identifier: Identifier) -> None:
    """Rows are updated in place, so that what the person added or dismissed survives."""
    earlier = {row.matched_skill_id: row for row in posting.requirements.all()}
    rows: dict[int, Requirement] = {}
    for wanted in sorted(found, key=lambda wanted: wanted.is_aside):
        concept = wanted.concept
        matched = concept.id if concept else identifier.match(wanted.text, wanted.kind).skill_id
        if matched not in rows:
            row = earlier.get(matched) or Requirement(posting=posting, matched_skill_id=matched)
            row.skill_id = identifier.corrected(matched, wanted.text)
            for name in _FOUND_FIELDS:
                setattr(row, name, getattr(wanted, name))
            # "Strong attention to detail" is praise, not a level that anyone could state.
            row.level = "" if wanted.kind == Kind.INTERPERSONAL else wanted.level
            rows[matched] = row
    no_longer_found = posting.requirements.exclude(matched_skill__in=rows)
    no_longer_found.filter(is_added=False).delete()
    no_longer_found.update(start=0, end=0, group=None)
    Requirement.objects.bulk_create(
        rows.values(),
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=["skill", *_FOUND_FIELDS],
    )
