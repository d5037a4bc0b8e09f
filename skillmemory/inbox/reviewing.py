"""The person's decisions. Accepting is the only way from the inbox into memory."""

from django.db import transaction
from django.utils import timezone

from accounts.locking import lock_account
from accounts.models import User
from skillmemory.answers import remember
from skillmemory.episodes import Occasion
from skillmemory.inbox.models import Proposal
from skillmemory.inbox.proposing import checked_episode, pending_proposals
from skillmemory.models import Answer, Episode, Event, Origin
from skillmemory.statements import Statement
from skillmemory.taxonomy.identity import Identifier

OUTCOMES_KEPT = 200


class AlreadyDecided(Exception):
    """Another tab, or a Forget, got there first."""


@transaction.atomic
def accept_answer(proposal: Proposal, statement: Statement, base: int | None) -> Answer:
    """`base` is the revision that the person saw beside the proposal, if there was one."""
    _claim(proposal)
    owner, wording = proposal.owner, proposal.subject
    skill_id = Identifier(owner).identify(wording).skill_id
    occasion = Occasion(Origin.PROPOSAL, proposed_by=proposal.source)
    answer = remember(owner, skill_id, wording, statement, occasion, base)
    proposal.revision = answer.latest
    _close(proposal, Proposal.Status.ACCEPTED)
    return answer


@transaction.atomic
def accept_episode(proposal: Proposal, text: str) -> Episode:
    _claim(proposal)
    proposal.episode = episode = Episode.objects.create(
        owner=proposal.owner,
        event=Event.NOTED,
        title=proposal.subject,
        text=checked_episode(text),
        proposed_by=proposal.source,
        created_at=proposal.created_at,
    )
    _close(proposal, Proposal.Status.ACCEPTED)
    return episode


@transaction.atomic
def reject(proposal: Proposal) -> None:
    _claim(proposal)
    _close(proposal, Proposal.Status.REJECTED)


@transaction.atomic
def reject_through(owner: User, last_seen: int) -> None:
    """All that is waiting, but for what arrived after the page was drawn."""
    lock_account(owner)
    for proposal in pending_proposals(owner).filter(pk__lte=last_seen):
        _close(proposal, Proposal.Status.REJECTED)


def _claim(proposal: Proposal) -> None:
    lock_account(proposal.owner)
    if not pending_proposals(proposal.owner).filter(pk=proposal.pk).exists():
        raise AlreadyDecided


def _close(proposal: Proposal, status: Proposal.Status) -> None:
    proposal.status, proposal.decided_at, proposal.text = status, timezone.now(), ""
    proposal.save()
    decided = proposal.owner.proposals.exclude(status=Proposal.Status.PENDING)
    decided.filter(pk__in=decided.order_by("-decided_at")[OUTCOMES_KEPT:]).delete()
