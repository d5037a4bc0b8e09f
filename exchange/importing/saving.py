"""Make a confirmed row an answer, with its own dates and count. Call it with the account locked."""

from datetime import datetime

from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from exchange.importing.models import Row
from exchange.importing.outcomes import Outcome, Version, repeats
from skillmemory.answers import revised
from skillmemory.language.tongues import language_of
from skillmemory.models import Answer, Episode, Event, Origin, Revision
from skillmemory.recall import answer_on, history_of
from skillmemory.taxonomy.identity import Identified, Identifier


def save_row(row: Row, identifier: Identifier) -> Outcome:
    owner = identifier.owner
    found = identifier.identify(row.wording)
    current = answer_on(owner, found.skill_id)
    if current and repeats(row, history_of(current).values_list("text", "stance")):
        if repeats(row, [(current.latest.text, current.latest.stance)]):
            current.updated_at = max(current.updated_at, row.updated_at or current.updated_at)
            _keep_the_fuller_record(current, row.usage_count, row.created_at)
        return Outcome.ALREADY_THERE
    answer = _create(owner, row, found, behind=current)
    if current and Version.of_row(row).displaces(Version.of_answer(current)):
        _put_in_front(answer, current)
    if current:
        front, behind = (current, answer) if answer.superseded_by else (answer, current)
        _keep_the_fuller_record(front, behind.usage_count, behind.created_at)
    if not answer.superseded_by:
        revised.send(Answer, answer=answer)
    return Outcome.CLASH if current else Outcome.NEW


def _create(owner: User, row: Row, found: Identified, behind: Answer | None) -> Answer:
    now = timezone.now()
    answer = Answer.objects.create(
        owner=owner,
        skill_id=found.skill_id,
        wording=row.wording,
        superseded_by=behind,
        usage_count=row.usage_count,
        created_at=row.created_at or now,
        updated_at=row.updated_at or now,
    )
    answer.current = Revision.objects.create(
        answer=answer,
        text=row.text,
        stance=row.stance,
        level=row.level or found.level,
        language=language_of(row.text) if row.text else "",
        origin=Origin.IMPORT,
        created_at=answer.updated_at,
    )
    answer.save(update_fields=["current"])
    Episode.objects.create(
        owner=owner, event=Event.ANSWERED, revision=answer.current, created_at=answer.updated_at
    )
    return answer


def _put_in_front(answer: Answer, current: Answer) -> None:
    giving_way = Answer.objects.filter(Q(pk=current.pk) | Q(superseded_by=current))
    giving_way.exclude(pk=answer.pk).update(superseded_by=answer)
    answer.superseded_by = None
    answer.save(update_fields=["superseded_by"])


def _keep_the_fuller_record(answer: Answer, usage_count: int, created_at: datetime | None) -> None:
    """The larger count rather than the sum, so that importing twice changes nothing."""
    answer.usage_count = max(answer.usage_count, usage_count)
    answer.created_at = min(answer.created_at, created_at or answer.created_at)
    answer.save(update_fields=["usage_count", "created_at", "updated_at"])
