"""Write to memory: store an answer, count its reuse, forget it."""

from dataclasses import replace
from enum import Enum

from django.db import transaction
from django.dispatch import Signal
from django.utils import timezone

from accounts.locking import lock_account
from accounts.models import User
from skillmemory import episodes
from skillmemory.episodes import Occasion
from skillmemory.language.levels import rank
from skillmemory.language.tongues import language_of
from skillmemory.language.typed import one_line
from skillmemory.models import Answer, Event, Revision, Stance
from skillmemory.recall import answer_on
from skillmemory.roles import drop_unused_roles
from skillmemory.statements import Statement
from skillmemory.taxonomy.corrections import drop_unused_skills
from skillmemory.taxonomy.models import Label

# Sent with the arguments of `forget`, so that the layers above drop what they hold of the answer.
forgetting = Signal()
# Sent with `answer`, under the account's lock, when it has a new current revision.
revised = Signal()


class Base(Enum):
    ANY = "any"


class StaleAnswer(Exception):
    """The answer was changed or forgotten after the revision that this save started from."""

    def __init__(self, answer: Answer | None) -> None:
        self.answer = answer


@transaction.atomic
def remember(
    owner: User,
    skill_id: int,
    wording: str,
    statement: Statement,
    occasion: Occasion,
    base: int | Base | None = Base.ANY,
    *,
    sets_level: bool = False,
) -> Answer:
    """Store what the person confirmed. `base` is the id of the revision they saw, if any.

    A no to "advanced" leaves an earlier no to the basics standing, unless this one `sets_level`.
    """
    lock_account(owner)
    statement = statement.checked()
    answer = answer_on(owner, skill_id, is_sample=occasion.is_sample)
    if answer:
        earlier = _still_true(answer, statement)
        is_moved = sets_level and Stance.YES not in (earlier.stance, statement.stance)
        statement = statement.after(
            replace(earlier, level=statement.level) if is_moved else earlier
        )
        if statement == Statement.of(answer.latest):
            reuse(answer, occasion)
            return answer
    if base is not Base.ANY and base != (answer.current_id if answer else None):
        raise StaleAnswer(answer)
    if answer:
        _count_use(answer, occasion)
        _revise(answer, statement, occasion, Event.EDITED)
    else:
        answer = Answer.objects.create(
            owner=owner, skill_id=skill_id, wording=one_line(wording), is_sample=occasion.is_sample
        )
        _revise(answer, statement, occasion, Event.ANSWERED)
    return answer


def reuse(answer: Answer, occasion: Occasion) -> None:
    """Note that an interview used the answer as it stands. Call it with the account locked."""
    if _count_use(answer, occasion):
        episodes.record(answer.owner, Event.REUSED, occasion, answer.latest)


@transaction.atomic
def forget(answer: Answer, *, including_sent: bool = False) -> None:
    """A CV that was downloaded is a record of what was sent, so it goes only on request."""
    owner = answer.owner
    lock_account(owner)
    forgetting.send(Answer, answer=answer, including_sent=including_sent)
    if not answer.is_sample:
        Label.objects.filter(owner=owner, skill=answer.skill, skill__owner=None).delete()
    Answer.objects.filter(pk=answer.pk).delete()
    drop_unused_skills(owner)
    drop_unused_roles(owner)


def _still_true(answer: Answer, statement: Statement) -> Statement:
    """Taking back a yes to "advanced" leaves what was said of "basic" before it."""
    if statement.stance != Stance.YES and statement.level:
        for revision in answer.revisions.all():
            if rank(revision.level) < rank(statement.level):
                return Statement.of(revision)
            if revision.stance != Stance.YES:
                break
    return Statement.of(answer.latest)


def _count_use(answer: Answer, occasion: Occasion) -> bool:
    """Each interview counts once, however often it saves."""
    is_new_use = bool(occasion.key) and not episodes.came_up(answer, occasion)
    if is_new_use:
        answer.usage_count += 1
        answer.save(update_fields=["usage_count"])
    return is_new_use


def _revise(answer: Answer, statement: Statement, occasion: Occasion, event: Event) -> None:
    answer.updated_at = timezone.now() if answer.current else answer.created_at
    answer.current = Revision.objects.create(
        answer=answer,
        origin=occasion.origin,
        proposed_by=occasion.proposed_by,
        language=language_of(statement.text) if statement.text else "",
        created_at=answer.updated_at,
        **statement.fields(),
    )
    answer.save(update_fields=["current", "updated_at"])
    episodes.record(answer.owner, event, occasion, answer.current)
    revised.send(Answer, answer=answer)
