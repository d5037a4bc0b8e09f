"""The buttons of a question's card. Each changes something, and then the board is shown."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from http import HTTPStatus
from itertools import pairwise

from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.locking import locked
from accounts.refusals import Refusal
from accounts.requests import Request
from interviews import answering, corrections, drafts, follow_ups, rulings
from interviews.access import own_question
from interviews.board import board_of
from interviews.cards import Card
from interviews.models import Draft, FollowUp, Question, TailoredQuestion
from interviews.planning import ask_instead, ask_separately
from interviews.stories import also_answered
from interviews.views.interviews import after_change, posted_ids
from interviews.wordings import Rewordables, keep_playbook_wording
from interviews.working_memory import note_visit
from skillmemory.access import own_answer
from skillmemory.answers import StaleAnswer
from skillmemory.forms import StatementForm
from skillmemory.models import Answer
from skillmemory.roles import roles_of


def card_action(
    action: Callable[[Request, Question], None],
) -> Callable[[Request, int], HttpResponse]:
    @login_required
    @require_POST
    @locked
    @wraps(action)
    def view(request: Request, question_id: int) -> HttpResponse:
        question = own_question(request.user, question_id)
        errors, unsaved = {}, None
        try:
            action(request, question)
        except Refusal as refusal:
            errors[question.pk] = str(refusal)
        except StaleAnswer:
            errors[question.pk] = _("This answer was just changed elsewhere. Please look again.")
        except drafts.Forgotten as forgotten:
            errors[question.pk] = _(
                "Not saved yet: you forgot this answer in another tab. "
                "Save again to remember your text."
            )
            unsaved = forgotten.statement
            answering.open_story(question)  # Without its yes, the words would have no box.
        return after_change(request, question.interview, f"q{question.pk}", errors, unsaved)

    return view


@card_action
def tick(request: Request, question: Question) -> None:
    data = _form(request, question).cleaned_data
    if not data["stance"]:
        raise BadRequest
    if not (lower := posted_ids(request, "lower")):
        answering.tick(question, data["stance"], data["base"])
        return
    enquiry = _card(question).enquiry
    for missed, reached in pairwise([enquiry.lead.requirement, *enquiry.lower_levels]):
        if reached.pk in lower:
            answering.tick_lower(question, reached, missed, data["base"])


@card_action
def answer(request: Request, question: Question) -> None:
    form = _form(request, question)
    _keep_draft(request, question, form)
    if "keep" in request.POST:
        return
    statement, base = form.statement(), form.cleaned_data["base"]
    if drafts.in_the_box(question).stance != statement.stance:
        raise Refusal(_("Not saved yet: you made another choice elsewhere. Check it, then save."))
    answering.answer_or_keep(question, statement, base, only_here="only_here" in request.POST)


@login_required
@require_POST
@locked
def autosave(request: Request, question_id: int) -> HttpResponse:
    question = own_question(request.user, question_id)
    form = _form(request, question)
    note_visit(question.interview, anchor=f"q{question.pk}")
    try:
        draft = _keep_draft(request, question, form)
    except drafts.Forgotten:
        return HttpResponse(status=HTTPStatus.CONFLICT)
    return render(request, "skills/statement.html#preview", {"form": form, "draft": draft})


@card_action
def answer_follow_up(request: Request, question: Question) -> None:
    _hold_wording(request, FollowUp.objects.filter(question=question))
    reply, given_up = _chosen_text(request)
    follow_up = follow_ups.keep_reply(question, reply, _seen(request), given_up)
    if follow_up.displaced_text:
        raise answering.TwoTexts
    if "keep" not in request.POST:
        answering.answer_follow_up(question, follow_up.text)


@card_action
def skip_follow_up(request: Request, question: Question) -> None:
    if typed := request.POST.get("text", "").strip():
        follow_ups.keep_reply(question, typed, _seen(request))
    follow_ups.skip(question)


@login_required
@require_POST
@locked
def autosave_follow_up(request: Request, question_id: int) -> HttpResponse:
    question = own_question(request.user, question_id)
    _hold_wording(request, FollowUp.objects.filter(question=question))
    note_visit(question.interview, anchor=f"q{question.pk}")
    try:
        follow_up = follow_ups.keep_reply(question, request.POST.get("text", ""), _seen(request))
    except drafts.Forgotten:
        return HttpResponse(status=HTTPStatus.CONFLICT)
    return render(request, "skills/statement.html#preview", {"draft": follow_up})


@card_action
def discard(request: Request, question: Question) -> None:
    if "job_only" not in request.POST:
        drafts.discard_draft(question, request.POST.get("seen"))
    elif drafts.as_draft(_seen(request)) == question.job_only_text:
        drafts.drop_job_only_text(question)


@card_action
def skip(request: Request, question: Question) -> None:
    answering.skip(question)


@card_action
def open_story(request: Request, question: Question) -> None:
    answering.open_story(question)


@card_action
def reopen(request: Request, question: Question) -> None:
    answering.reopen(question)


@card_action
def choose_option(request: Request, question: Question) -> None:
    for option in _card(question).enquiry.alternatives:
        if option.requirement.pk in posted_ids(request, "option"):
            ask_instead(question, option.requirement)


@card_action
def separate(request: Request, question: Question) -> None:
    ask_separately(question, _card(question).enquiry)


@card_action
def untick(request: Request, question: Question) -> None:
    card = _card(question)
    if card.likely_line:
        corrections.deny_line(card.enquiry.lead.requirement, card.likely_line)
    elif card.is_confirmed_likely:
        raise StaleAnswer(card.answer)


@card_action
def start_from(request: Request, question: Question) -> None:
    drafts.start_from(question, _suggested(request, question))


@card_action
def share(request: Request, question: Question) -> None:
    board, asked = board_of(question.interview), posted_ids(request, "target")
    told = board.card(question.pk)
    targets = [c.question for c in also_answered(told, board.new) if c.question.pk in asked]
    if len(targets) < len(asked) or posted_ids(request, "base") not in ([], [told.base]):
        raise StaleAnswer(told.answer)
    answering.share_story(question, targets)


@card_action
def unanswered(request: Request, question: Question) -> None:
    rulings.rule_unanswered(question)


@card_action
def same_skill(request: Request, question: Question) -> None:
    card, remembered = _card(question), _suggested(request, question)
    if card.answer:
        raise StaleAnswer(card.answer)
    rulings.rule_same(question, card.enquiry, remembered)


@card_action
def different_skill(request: Request, question: Question) -> None:
    card = _card(question)
    if card.is_worded_differently:
        rulings.rule_different(question, card.enquiry)


def _hold_wording(request: Request, asked: Rewordables) -> None:
    """Whoever began to type under the playbook's wording keeps it."""
    if "saw_proposal" not in request.POST:
        keep_playbook_wording(asked)


def _card(question: Question) -> Card:
    return board_of(question.interview).card(question.pk)


def _keep_draft(request: Request, question: Question, form: StatementForm) -> Draft | None:
    _hold_wording(request, TailoredQuestion.objects.filter(question=question))
    text, given_up = _chosen_text(request)
    return drafts.autosave(
        question,
        replace(form.statement(), text=text),
        form.cleaned_data["base"],
        _seen(request),
        seen_stance=request.POST.get("seen_stance", ""),
        given_up=given_up,
        carried=next(iter(posted_ids(request, "carried")), None),
    )


def _chosen_text(request: Request) -> tuple[str, str]:
    """The words for the box, and those of another tab on which the person has now decided."""
    mine, other = request.POST.get("text", ""), request.POST.get("other", "")
    choices = {"mine": mine, "other": other, "both": drafts.joined(mine, other)}
    keep = request.POST.get("keep", "")
    return (choices[keep], other) if keep in choices else (mine, "")


def _seen(request: Request) -> str:
    return request.POST.get("seen", "")


def _form(request: Request, question: Question) -> StatementForm:
    roles = list(roles_of(request.user, is_sample=question.interview.is_sample))
    return StatementForm.posted(request.POST, roles=roles, kind=question.skill.kind)


def _suggested(request: Request, question: Question) -> Answer:
    answer_id, *_rest = posted_ids(request, "answer") or [0]
    answer = own_answer(request.user, answer_id)
    if answer.is_sample != question.interview.is_sample:
        raise Http404
    return answer
