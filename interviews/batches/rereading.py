"""Read again the jobs that an earlier version read, keeping all that the person did to them."""

import logging
from collections import defaultdict
from collections.abc import Sequence

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.locking import lock_account
from accounts.models import User
from interviews.conditions.upgrading import carry_replies
from interviews.gaps import weigh_evidence
from interviews.lifecycle import revive
from interviews.models import Interview, Question
from interviews.postings.analysis import store_in_bulk
from interviews.postings.edition import reader_edition
from interviews.postings.extraction import extract
from interviews.postings.extraction.findings import Extraction
from interviews.postings.models import Condition, Posting, Requirement
from interviews.postings.settling import counted_in, settle
from skillmemory.language.folding import label_key
from skillmemory.models import Stance
from skillmemory.recall import current_answers
from skillmemory.taxonomy.identity import Identifier

POSTINGS_AT_ONCE = 25

logger = logging.getLogger(__name__)


def outdated() -> QuerySet[Posting]:
    return Posting.objects.filter(status=Posting.Status.ANALYSED).exclude(read_by=reader_edition())


def reread_some(owner: User) -> None:
    """The newest first. A job stays whole and usable throughout."""
    identifier = Identifier(owner)
    postings = outdated().filter(owner=owner)[:POSTINGS_AT_ONCE]
    read = {(p.pk, p.text, p.title): _read(p, identifier) for p in postings}
    with transaction.atomic():
        lock_account(owner)
        waiting = outdated().filter(pk__in=[pk for pk, _, _ in read])
        unchanged = [p for p in waiting if (p.pk, p.text, p.title) in read]
        found = {p: new for p in unchanged if (new := read[p.pk, p.text, p.title])}
        _store(found, identifier)
        Posting.objects.filter(pk__in=[p.pk for p in unchanged]).update(read_by=reader_edition())
    weigh_evidence(owner, [posting.pk for posting in found])


def _read(posting: Posting, identifier: Identifier) -> Extraction | None:
    """One that cannot be read keeps its earlier reading, and does not hold up the rest."""
    try:
        return extract(posting.text, identifier.lexicon, posting.title, posting.company)
    except Exception as error:
        logger.error("Reading job %d again raised %s", posting.pk, type(error).__name__)
        return None


def _store(found: dict[Posting, Extraction], identifier: Identifier) -> None:
    owner, postings = identifier.owner, list(found)
    rows = Requirement.objects.filter(posting__in=postings)
    conditions = Condition.objects.filter(posting__in=postings).select_related("posting")
    held = list(_worked_on(rows.filter(is_added=False), owner).values_list("pk", flat=True))
    rows.filter(pk__in=held).update(is_added=True)
    before, former_conditions = list(rows), list(conditions)
    store_in_bulk(found, identifier)
    rows.filter(pk__in=held, is_aside=False, end__gt=0).update(is_added=False)
    _carry_corrections(before, list(rows.all()))
    carry_replies(owner, former_conditions, list(conditions.all()))
    interviews = Interview.objects.filter(postings__in=postings).distinct()
    settle(
        owner,
        counted_in(
            Posting.objects.filter(pk__in=[p.pk for p in postings], interviews__in=interviews)
        ),
    )
    for interview in interviews.filter(status=Interview.Status.FAILED):
        revive(interview)


def _worked_on(rows: QuerySet[Requirement], owner: User) -> QuerySet[Requirement]:
    """Those with words typed for them or a yes. They stay, as if the person had added them."""
    claimed = current_answers(owner).filter(current__stance=Stance.YES).values("skill")
    typed = Q(draft__isnull=False) | ~Q(job_only_text="") | Q(follow_up__text__gt="")
    answered = ~Q(state=Question.State.OPEN) & Q(skill__in=claimed)
    questions = Question.objects.filter(
        typed | answered, interview__postings=OuterRef("posting"), skill=OuterRef("skill")
    )
    return rows.filter(Exists(questions))


def _carry_corrections(before: Sequence[Requirement], after: Sequence[Requirement]) -> None:
    """The same words may name another skill now, and are still "not a requirement"."""
    earlier, corrected = {row.pk for row in before}, defaultdict(list)
    for row in before:
        if row.is_dismissed or row.rejected_line:
            corrected[row.posting_id].append(row)
    for row in (row for row in after if row.pk not in earlier):
        for old in corrected[row.posting_id]:
            is_there = old.start < row.end and row.start < old.end
            if is_there or label_key(old.text) == label_key(row.text):
                row.is_dismissed |= old.is_dismissed
                row.rejected_line = row.rejected_line or old.rejected_line
                row.save(update_fields=["is_dismissed", "rejected_line"])
