from collections.abc import Callable
from functools import partial
from typing import Any

from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from accounts.languages import current_language
from accounts.locking import lock_account
from interviews.board import Board, board_of
from interviews.cards import Card
from interviews.follow_ups import pending_follow_up
from interviews.interviewer.client import consult
from interviews.interviewer.consent import model_chore, uses_model
from interviews.interviewer.prompts import Prompt
from interviews.models import FollowUp, Interview, TailoredQuestion
from interviews.questioning.prompts import follow_up_prompt, question_prompt
from interviews.wordings import Rewordables, keep_playbook_wording
from skillmemory.playbooks import deserves_a_story


def _awaited_question(question_id: int) -> Rewordables:
    return TailoredQuestion.objects.filter(pk=question_id, is_awaited=True)


def _awaited_follow_up(question_id: int) -> Rewordables:
    return FollowUp.objects.filter(pk=question_id, is_awaited=True)


def _revive(kind: type[TailoredQuestion | FollowUp], question_id: int) -> bool:
    unworded = kind.objects.filter(pk=question_id, proposal="")
    row = unworded.first()
    return bool(
        row and uses_model(row.question.interview.owner) and unworded.update(is_awaited=True)
    )


@model_chore(
    "tailor_question",
    give_up=lambda pk: keep_playbook_wording(_awaited_question(pk)),
    revive=partial(_revive, TailoredQuestion),
    title=_("Rewording a question"),
)
def tailor_question(question_id: int) -> None:
    def write(board: Board, card: Card) -> Prompt | None:
        return question_prompt(board, card) if _is_blank(card) else None

    _propose(_awaited_question(question_id), write)


@model_chore(
    "word_follow_up",
    give_up=lambda pk: keep_playbook_wording(_awaited_follow_up(pk)),
    revive=partial(_revive, FollowUp),
    title=_("Rewording a follow-up"),
)
def word_follow_up(question_id: int) -> None:
    def write(board: Board, card: Card) -> Prompt | None:
        follow_up = pending_follow_up(card)
        return follow_up_prompt(card, follow_up) if follow_up else None

    _propose(_awaited_follow_up(question_id), write)


def request_wordings(*, board: Board, **signal: Any) -> None:
    """Only story cards and follow-ups are worth a call, and each only one."""
    owner = board.interview.owner
    if board.interview.status != Interview.Status.READY or not uses_model(owner):
        return
    cards = [c for c in board.stories if _is_blank(c) and not hasattr(c.question, "tailored")]
    follow_ups = [f for f in map(pending_follow_up, board.stories) if f and not f.language]
    if not (cards or follow_ups):
        return
    awaited = {"language": current_language(), "is_awaited": True}
    with transaction.atomic():
        lock_account(owner)
        for follow_up in follow_ups:
            if FollowUp.objects.filter(pk=follow_up.pk, language="", text="").update(**awaited):
                word_follow_up.request(follow_up.pk, owner)
        untailored = board.interview.questions.filter(tailored=None).in_bulk(
            [card.question.pk for card in cards]
        )
        for question in filter(None, (untailored.get(card.question.pk) for card in cards)):
            TailoredQuestion.objects.create(question=question, replaces=str(question), **awaited)
            tailor_question.request(question.pk, owner)


def _is_blank(card: Card) -> bool:
    is_begun = card.is_folded or card.story or card.draft or card.unsaved
    return deserves_a_story(card.enquiry.skill) and not is_begun


def _propose(awaited: Rewordables, write: Callable[[Board, Card], Prompt | None]) -> None:
    """Whatever goes wrong, the playbook's wording stays."""
    row = awaited.first()
    if row is None:
        return
    interview, line = row.question.interview, None
    if model := consult(interview.owner):
        with translation.override(row.language):
            board = board_of(interview)
            card = next((card for card in board.new if card.question.pk == row.pk), None)
            prompt = write(board, card) if card else None
        line = model.ask(prompt) if prompt else None
    with transaction.atomic():
        proposal = line if line and model and model.still_holds() else ""
        awaited.update(proposal=proposal, is_awaited=False)
