from dataclasses import replace

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.drafts import draft_saved
from accounts.locking import locked
from accounts.refusals import Refusal
from accounts.requests import Request
from skillmemory.answers import StaleAnswer
from skillmemory.forms import StatementForm, saved_message
from skillmemory.inbox import notes, reviewing
from skillmemory.inbox.access import own_note, own_noted_episode, own_proposal
from skillmemory.inbox.cards import Card, cards_for
from skillmemory.inbox.models import Proposal
from skillmemory.roles import roles_of


@login_required
@require_POST
@locked
def accept(request: Request, proposal_id: int) -> HttpResponse:
    card = _as_posted(request, own_proposal(request.user, proposal_id))
    try:
        if card.form:
            base = card.form.cleaned_data["base"]
            done = saved_message(
                reviewing.accept_answer(card.proposal, card.form.statement(), base)
            )
        else:
            reviewing.accept_episode(card.proposal, card.text)
            done = _("Added to your timeline.")
    except Refusal as refusal:
        return _again(request, card, 422, error=refusal)
    except StaleAnswer as stale:
        form = card.form.rebased_on(stale.answer) if card.form else None
        return _again(request, replace(card, form=form, current=stale.answer), 409, is_stale=True)
    except reviewing.AlreadyDecided:
        return _again(request, card, 409, is_decided=True)
    return _decided(request, card, done)


@login_required
@require_POST
@locked
def reject(request: Request, proposal_id: int) -> HttpResponse:
    card = Card(own_proposal(request.user, proposal_id))
    try:
        reviewing.reject(card.proposal)
    except reviewing.AlreadyDecided:
        return _again(request, card, 409, is_decided=True)
    return _decided(request, card, _("Rejected. Your memory is unchanged."))


@login_required
@require_POST
def reject_all(request: Request) -> HttpResponse:
    try:
        last_seen = int(request.POST.get("through", ""))
    except ValueError:
        raise BadRequest from None
    reviewing.reject_through(request.user, last_seen)
    messages.success(request, _("Rejected. Your memory is unchanged."))
    return redirect("notices")


@login_required
@require_POST
@locked
def delete_note(request: Request, note_id: int) -> HttpResponse:
    note = own_note(request.user, note_id)
    if "whole_task" in request.POST:
        notes.discard(request.user, notes.task_named(request.user, note.task))
    else:
        note.delete()
    messages.success(request, _("Deleted. No assistant can read it any more."))
    return redirect("notices")


@login_required
@require_POST
@locked
def delete_episode(request: Request, episode_id: int) -> HttpResponse:
    own_noted_episode(request.user, episode_id).delete()
    messages.success(request, _("Deleted. No assistant can read it any more."))
    return redirect("timeline")


def _as_posted(request: Request, proposal: Proposal) -> Card:
    (card,) = cards_for(request.user, [proposal])
    if card.form:
        roles = list(roles_of(request.user))
        card = replace(
            card, form=StatementForm.posted(request.POST, roles=roles, kind=card.form.kind)
        )
    return replace(card, text=request.POST.get("text", ""))


def _again(request: Request, card: Card, status: int, **context: object) -> HttpResponse:
    return render(request, "skills/proposal.html", {"card": card, **context}, status=status)


def _decided(request: Request, card: Card, message: str) -> HttpResponse:
    draft_saved(request, card.draft_key)
    messages.success(request, message)
    return redirect("notices")
