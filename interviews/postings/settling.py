"""Match by meaning the requirements that a batch left with a placeholder skill."""

from contextlib import suppress

from django.db import transaction
from django.db.models import QuerySet, RestrictedError

from accounts.locking import lock_account
from accounts.models import User
from interviews.postings.models import Posting, Requirement
from interviews.postings.unknown_terms import report_unknown_terms
from skillmemory.taxonomy.identity import Identifier
from skillmemory.taxonomy.models import Skill


def unsettled(rows: QuerySet[Requirement]) -> QuerySet[Requirement]:
    return rows.exclude(matched_skill__placeholder_key="").order_by()


def counted_in(postings: QuerySet[Posting]) -> QuerySet[Requirement]:
    """Asides are settled only if the person asks about one."""
    return Requirement.objects.filter(Requirement.NOT_SET_ASIDE, posting__in=postings)


def for_relinking(rows: QuerySet[Requirement]) -> QuerySet[Requirement]:
    """With no more than it takes to tell which skill each names."""
    return rows.select_related("posting").only(
        "text", "matched_skill", "skill", "posting__is_sample"
    )


def settle(owner: User, rows: QuerySet[Requirement], limit: int | None = None) -> set[int]:
    """Settle these rows' wordings in every job. Return the jobs whose skills have changed."""
    waiting = unsettled(rows).distinct("matched_skill")
    wordings = list(waiting.values_list("matched_skill", "text", "matched_skill__kind")[:limit])
    if not wordings:
        return set()
    identifier, changed = Identifier(owner), set()
    for placeholder_id, wording, kind in wordings:
        with transaction.atomic():
            lock_account(owner)
            skill_id = identifier.match(wording, kind).skill_id
            if skill_id != placeholder_id:
                changed |= _hand_over(placeholder_id, skill_id, identifier)
    return changed


def _hand_over(placeholder_id: int, skill_id: int, identifier: Identifier) -> set[int]:
    rows = list(for_relinking(Requirement.objects.filter(matched_skill=placeholder_id)))
    for row in rows:
        row.matched_skill_id = skill_id
        row.skill_id = identifier.corrected(skill_id, row.text, is_sample=row.posting.is_sample)
    Requirement.objects.bulk_update(rows, ["matched_skill", "skill"], batch_size=500)
    posting_ids = {row.posting_id for row in rows}
    report_unknown_terms(identifier.owner, posting_ids)
    with suppress(RestrictedError):
        Skill.objects.filter(pk=placeholder_id).exclude(placeholder_key="").delete()
    return posting_ids
