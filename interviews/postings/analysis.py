"""Turn a posting's text into requirement rows."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict

from django.db import transaction

from accounts.locking import lock_account
from interviews.postings.completeness import looks_partial
from interviews.postings.edition import reader_edition
from interviews.postings.extraction import extract
from interviews.postings.extraction.findings import Extraction, Wanted
from interviews.postings.models import MAX_TITLE_LENGTH, Condition, Posting, Requirement
from interviews.postings.settling import settle
from interviews.postings.unknown_terms import report_unknown_terms
from skillmemory.tasks import relink_person
from skillmemory.taxonomy.catalogue import current_version
from skillmemory.taxonomy.identity import Identifier
from skillmemory.taxonomy.kinds import Kind
from skillmemory.taxonomy.placeholders import hold_places

Extractions = Mapping[Posting, Extraction]
# Gives the skill for a wording that the extraction did not know.
Naming = Callable[[Wanted], int]

_FOUND_FIELDS = ("text", "start", "end", "quote", "importance", "level", "group", "is_aside")
_POSTING_FIELDS = ("title", "company", "language", "status", "is_partial", "facts", "read_by")


def analyse(posting: Posting) -> None:
    """Does nothing unless the posting is waiting for it, so two workers may try at once."""
    if posting.status != Posting.Status.PENDING:
        return
    identifier = Identifier(posting.owner)
    extraction = extract(posting.text, identifier.lexicon, posting.title, posting.company)
    with transaction.atomic():
        lock_account(posting.owner)
        still_waiting = Posting.objects.filter(status=Posting.Status.PENDING, text=posting.text)
        if fresh := still_waiting.filter(pk=posting.pk).first():
            settle(posting.owner, fresh.requirements.filter(is_dismissed=True))
            _store({fresh: extraction}, identifier, _by_meaning(identifier))


def store_in_bulk(extractions: Extractions, identifier: Identifier) -> None:
    """Unknown wordings get placeholders, for `settling` to match. Call it under the lock."""
    found = (wanted for extraction in extractions.values() for wanted in extraction.skills)
    kinds = {wanted.text: wanted.kind for wanted in found if not wanted.concept}
    skills = hold_places(identifier.owner, kinds)
    _store(extractions, identifier, lambda wanted: skills[wanted.text])


def _by_meaning(identifier: Identifier) -> Naming:
    return lambda wanted: identifier.match(wanted.text, wanted.kind).skill_id


def _store(extractions: Extractions, identifier: Identifier, naming: Naming) -> None:
    owner = identifier.owner
    _store_requirements(extractions, identifier, naming)
    report_unknown_terms(owner, [posting.pk for posting in extractions])
    _store_conditions(extractions)
    for posting, extraction in extractions.items():
        posting.title = posting.title or extraction.title[:MAX_TITLE_LENGTH]
        posting.company = posting.company or extraction.company[:MAX_TITLE_LENGTH]
        posting.language = extraction.language
        posting.status = Posting.Status.ANALYSED
        posting.is_partial = looks_partial(posting.text)
        posting.read_by = reader_edition()
        posting.read_facts()
        posting.save(update_fields=_POSTING_FIELDS)
    if identifier.lexicon.version != current_version():
        relink_person.request_once(owner.pk, owner)


def _store_conditions(extractions: Extractions) -> None:
    """One that the person dismissed stays dismissed, for as long as its words are there."""
    stored = Condition.objects.filter(posting__in=list(extractions))
    dismissed = list(stored.filter(is_dismissed=True))
    stored.delete()
    rows = [
        Condition(posting=posting, **asdict(condition))
        for posting, extraction in extractions.items()
        for condition in extraction.conditions
    ]
    for row in rows:
        row.is_dismissed = any(
            (old.posting_id, old.kind) == (row.posting_id, row.kind)
            and (old.text in row.text or row.text in old.text)
            for old in dismissed
        )
    Condition.objects.bulk_create(rows)


def _store_requirements(extractions: Extractions, identifier: Identifier, naming: Naming) -> None:
    """Rows are updated in place, so that what the person added or dismissed survives."""
    stored = list(Requirement.objects.filter(posting__in=list(extractions)))
    earlier: dict[int, dict[int, Requirement]] = defaultdict(dict)
    for row in stored:
        earlier[row.posting_id][row.matched_skill_id] = row
    rows = [
        row
        for posting, extraction in extractions.items()
        for row in _rows(posting, extraction.skills, earlier[posting.pk], naming)
    ]
    samples = {posting.pk for posting in extractions if posting.is_sample}
    for row in rows:
        is_sample = row.posting_id in samples
        row.skill_id = identifier.corrected(row.matched_skill_id, row.text, is_sample=is_sample)
    still_found = {(row.posting_id, row.matched_skill_id) for row in rows}
    _retire([row.pk for row in stored if (row.posting_id, row.matched_skill_id) not in still_found])
    Requirement.objects.bulk_create(
        rows, update_conflicts=True, unique_fields=["id"], update_fields=["skill", *_FOUND_FIELDS]
    )


def _rows(
    posting: Posting, found: list[Wanted], earlier: Mapping[int, Requirement], naming: Naming
) -> Iterable[Requirement]:
    rows: dict[int, Requirement] = {}
    for wanted in sorted(found, key=lambda wanted: wanted.is_aside):
        matched = wanted.concept.id if wanted.concept else naming(wanted)
        if matched not in rows:
            row = earlier.get(matched) or Requirement(
                posting_id=posting.pk, matched_skill_id=matched
            )
            for name in _FOUND_FIELDS:
                setattr(row, name, getattr(wanted, name))
            # "Strong attention to detail" is praise, not a level that anyone could state.
            row.level = "" if wanted.kind == Kind.INTERPERSONAL else wanted.level
            rows[matched] = row
    return rows.values()


def _retire(requirement_ids: list[int]) -> None:
    no_longer_found = Requirement.objects.filter(pk__in=requirement_ids)
    no_longer_found.filter(is_added=False).delete()
    no_longer_found.update(start=0, end=0, group=None)
