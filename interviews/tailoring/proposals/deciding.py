"""What the person does with proposals: ask for them, accept them, discard them."""

from collections.abc import Collection
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.locking import lock_account
from accounts.models import User
from accounts.refusals import Refusal
from interviews.interviewer.consent import uses_model
from interviews.interviewer.models import Purpose
from interviews.tailoring.composing import compose
from interviews.tailoring.editing import reword
from interviews.tailoring.models import Proposal, TailoredCV, fingerprint
from interviews.tailoring.proposals.desk import Desk, source_of
from interviews.tailoring.review import Review
from interviews.tailoring.tasks import propose_line


@transaction.atomic
def ask_for(tailored: TailoredCV, purpose: Purpose) -> None:
    desk = _locked_desk(tailored)
    lines, language = desk.askable(purpose), desk.review.sheet.brief.language
    tailored.proposals.filter(language=language, original__in=[line.key for line in lines]).delete()
    Proposal.objects.bulk_create(
        Proposal(
            tailored=tailored,
            purpose=purpose,
            original=line.key,
            basis=fingerprint(source_of(line, purpose)),
            language=language,
            revision=line.answer.latest if line.answer else None,
        )
        for line in {line.key: line for line in lines}.values()
    )
    if lines:
        propose_line.request_once(tailored.pk, tailored.posting.owner)


@transaction.atomic
def accept(tailored: TailoredCV, ids: Collection[int]) -> None:
    chosen = [proposal for proposal in _locked_desk(tailored).ready if proposal.pk in ids]
    if not chosen:
        raise Refusal(_("That suggestion is out of date, so nothing was changed."))
    reword(tailored, {proposal.original: proposal.text for proposal in chosen}, chosen[0].language)
    discard(tailored, [proposal.pk for proposal in chosen])


def discard(tailored: TailoredCV, ids: Collection[int]) -> None:
    tailored.proposals.filter(pk__in=ids).delete()


def drop_proposals(*, owner: User, **signal: Any) -> None:
    Proposal.objects.filter(tailored__posting__owner=owner).delete()


def _locked_desk(tailored: TailoredCV) -> Desk:
    lock_account(tailored.posting.owner)
    if not uses_model(tailored.posting.owner):
        raise Refusal(_("No language model is in use for your account."))
    return Desk(Review(compose(tailored)))
