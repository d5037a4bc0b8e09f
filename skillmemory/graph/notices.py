"""Flag contradictions and old answers. A notice only proposes: no answer changes here."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import timedelta

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.locking import lock_account
from accounts.models import User
from accounts.refusals import Refusal
from skillmemory.graph.models import Basis, Link, Notice
from skillmemory.language.levels import Level
from skillmemory.models import Answer, Episode, Event, Revision, Stance
from skillmemory.statements import stance_of

YEAR = timedelta(days=365)

Cause = tuple[int, int | None]


def open_notices(owner: User, *, is_sample: bool = False) -> QuerySet[Notice]:
    """Contradictions first. An edit to either answer closes a notice at once."""
    return (
        owner.notices.filter(response="", revision__answer__is_sample=is_sample)
        .filter(_is_current("revision"), Q(story=None) | _is_current("story"))
        .select_related("revision__answer__skill", "story__answer__skill")
        .defer("revision__answer__skill__vector", "story__answer__skill__vector")
    )


def own_notice(owner: User, notice_id: int) -> Notice:
    return get_object_or_404(owner.notices, pk=notice_id)


@transaction.atomic
def respond(notice: Notice, response: str) -> None:
    """Of an old answer, "still true" holds for a year. All else holds until an answer changes."""
    if response not in Notice.Response.values:
        raise Refusal(_("Choose “Still true” or “Dismiss”."))
    lock_account(notice.owner)
    Notice.objects.filter(pk=notice.pk).update(response=response, responded_at=timezone.now())


def notices_due(owner: User, memory: Mapping[int, Answer], links: Iterable[Link]) -> list[Notice]:
    """What is open as of now, whether stored yet or not. `memory` is by skill id."""
    settled = set(_settled(owner).values_list("revision", "story"))
    return [notice for notice in _found(memory, links) if _cause(notice) not in settled]


def update_notices(
    owner: User, memory: Mapping[int, Answer], links: Iterable[Link], *, is_sample: bool
) -> None:
    """Call it with the account locked."""
    own = owner.notices.filter(revision__answer__is_sample=is_sample)
    _accept_confirmations(own)
    own.filter(_has_run_out()).delete()
    stored = {_cause(notice): notice for notice in own}
    found = {_cause(notice): notice for notice in _found(memory, links)}
    Notice.objects.bulk_create(notice for cause, notice in found.items() if cause not in stored)
    # A response outlasts its cause, which may come back when a merge is undone.
    own.filter(response="", pk__in=[stored[cause].pk for cause in stored.keys() - found]).delete()


def _found(memory: Mapping[int, Answer], links: Iterable[Link]) -> Iterator[Notice]:
    yield from _contradictions(memory, links)
    a_year_ago = timezone.now() - YEAR
    for answer in memory.values():
        if answer.updated_at < a_year_ago:
            yield Notice(owner_id=answer.owner_id, kind=Notice.Kind.OLD, revision=answer.latest)


def _contradictions(memory: Mapping[int, Answer], links: Iterable[Link]) -> Iterator[Notice]:
    """A story that answers several skills counts once. Any use of a skill is at least basic."""
    tellers = {answer.current_id: answer for answer in memory.values()}
    seen = set()
    claims = (link for link in links if link.basis != Basis.MENTIONED)
    for link in sorted(claims, key=lambda link: link.revision_id):
        denial, teller = memory.get(link.skill_id or 0), tellers.get(link.revision_id)
        if not (denial and teller) or denial == teller or (denial, teller.latest.text) in seen:
            continue
        if stance_of(denial, link.level or Level.BASIC) in (Stance.NO, Stance.LEARNING):
            seen.add((denial, teller.latest.text))
            yield Notice(
                owner_id=denial.owner_id,
                kind=Notice.Kind.CONTRADICTION,
                revision=_cited(denial),
                story=_cited(teller),
            )


def _cited(answer: Answer) -> Revision:
    """Its current revision, which then needs no query to name the answer."""
    answer.latest.answer = answer
    return answer.latest


def _accept_confirmations(notices: QuerySet[Notice]) -> None:
    """Confirming an answer in an interview, once it is flagged as old, says it is still true."""
    old = notices.filter(kind=Notice.Kind.OLD, response="")
    flagged = {notice.revision_id: notice for notice in old}
    for reuse in Episode.objects.filter(event=Event.REUSED, revision__in=list(flagged)):
        old.filter(revision=reuse.revision_id, created_at__lt=reuse.created_at).update(
            response=Notice.Response.STILL_TRUE, responded_at=reuse.created_at
        )


def _settled(owner: User) -> QuerySet[Notice]:
    return owner.notices.exclude(response="").exclude(_has_run_out())


def _has_run_out() -> Q:
    return Q(
        kind=Notice.Kind.OLD,
        response=Notice.Response.STILL_TRUE,
        responded_at__lt=timezone.now() - YEAR,
    )


def _is_current(field: str) -> Q:
    return Q(**{f"{field}__answer__current": F(field), f"{field}__answer__superseded_by": None})


def _cause(notice: Notice) -> Cause:
    return notice.revision_id, notice.story_id
