"""Put a proposal in the person's inbox, and touch nothing else."""

import hashlib
import json

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.locking import lock_account
from accounts.models import User
from accounts.refusals import Refusal
from skillmemory.inbox.models import Proposal
from skillmemory.language.folding import label_key
from skillmemory.language.typed import one_line, tidy
from skillmemory.language.wrappers import unwrap
from skillmemory.statements import Statement
from skillmemory.taxonomy.identity import check_wording

MAX_PENDING = 200
MAX_EPISODE_LENGTH = 10_000


def propose_answer(owner: User, wording: str, statement: Statement, *, source: str) -> Proposal:
    """A repeat returns the earlier proposal, unless it was accepted and changed since."""
    check_wording(wording := one_line(wording))
    statement = statement.checked()
    proposal = Proposal(
        owner=owner,
        kind=Proposal.Kind.ANSWER,
        source=source,
        subject=wording,
        text=statement.text,
        stance=statement.stance,
        level=statement.level or unwrap(wording).level,
    )
    return _stored(proposal)


def propose_episode(owner: User, task: str, text: str, *, source: str) -> Proposal:
    kind, text = Proposal.Kind.EPISODE, checked_episode(text)
    return _stored(Proposal(owner=owner, kind=kind, source=source, subject=task, text=text))


def pending_proposals(owner: User) -> QuerySet[Proposal]:
    return Proposal.objects.filter(owner=owner, status=Proposal.Status.PENDING)


def checked_episode(text: str) -> str:
    if not (text := tidy(text)):
        raise Refusal(_("Say what happened, or reject the proposal."))
    if len(text) > MAX_EPISODE_LENGTH:
        message = _("A timeline entry can have %(limit)d characters at most.")
        raise Refusal(message % {"limit": MAX_EPISODE_LENGTH})
    return text


@transaction.atomic
def _stored(proposal: Proposal) -> Proposal:
    lock_account(proposal.owner)
    proposal.digest = _digest(proposal)
    if earlier := proposal.owner.proposals.filter(digest=proposal.digest).first():
        if not _is_overtaken(earlier):
            return earlier
        earlier.delete()
    if pending_proposals(proposal.owner).count() >= MAX_PENDING:
        message = _("%(limit)d proposals are already waiting. Some must be reviewed first.")
        raise Refusal(message % {"limit": MAX_PENDING})
    proposal.save()
    return proposal


def _is_overtaken(proposal: Proposal) -> bool:
    """It was accepted, but memory has since come to say something else."""
    said = proposal.revision
    return said is not None and said.answer.current_id != said.pk


def _digest(proposal: Proposal) -> str:
    subject, text = label_key(proposal.subject), one_line(proposal.text)
    said = [proposal.kind, subject, text, proposal.stance, proposal.level]
    return hashlib.sha256(json.dumps(said).encode()).hexdigest()
