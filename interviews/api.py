from datetime import datetime
from functools import partial
from typing import Any

from django.db.models import Prefetch
from django.utils.translation import gettext as _
from ninja import Field, Header, Query, Router, Schema
from ninja import Status as Reply

from accounts.api import TokenAuth
from accounts.api_fields import Integer
from accounts.idempotency import NO_KEY, Idempotency
from accounts.locking import locked
from accounts.models import Scope
from accounts.paging import Page, Paging, page_of
from accounts.refusals import Refusal
from accounts.requests import ApiRequest, Request
from interviews import answering, corrections, follow_ups, lifecycle, wordings
from interviews.access import own_interview, own_question
from interviews.board import Board, board_of
from interviews.cards import Card, Step
from interviews.conditions import Checked, check_against, check_each, distinct_conditions, reply_to
from interviews.drafts import answer_to
from interviews.gaps import Status
from interviews.hints import board_with_hints
from interviews.models import FollowUp, Interview
from interviews.postings.access import own_condition, own_postings
from interviews.postings.extraction.findings import ConditionKind, Importance
from interviews.postings.models import Posting
from skillmemory.api import STORED_OR_PROPOSED, AnswerOut, ProposalOut, StatementIn, propose
from skillmemory.models import Answer, Stance

router = Router(tags=["Interviews"])


class InterviewIn(Schema):
    posting_ids: list[Integer]


class Remembered(Schema):
    text: str
    skill: str = Field(description="The wording that it was answered under.")
    updated_at: datetime


class DeclinedOut(Schema):
    id: int = Field(description="Its question, which can be answered all the same.")
    skill: str
    wording: str
    reason: str = Field(description="Empty unless an answer on another skill settles it.")


class SuggestionOut(Remembered):
    reason: str


class FollowUpIn(Schema):
    text: str


class FollowUpOut(Schema):
    lack: FollowUp.Lack
    text: str
    is_model_wording: bool


class LikelyOut(Schema):
    evidence: str = Field(description="A line of the CV, or the heading of one of its roles.")


class QuestionOut(Schema):
    id: int
    skill: str
    wording: str
    other_wordings: list[str] = Field(default=[], description="What else one answer settles.")
    likely: LikelyOut | None = Field(
        default=None, description="The CV seems to show it. It counts once it is answered yes."
    )
    level: str
    importance: Importance
    tier: str = Field(default="trade", description="decisive, trade or soft: the order of asking.")
    quote: str
    text: str = Field(description="How to ask for a story, once the answer is yes.")
    wants_story: bool = Field(default=False, description="One of the few yeses worth a story.")
    status: str
    is_answered: bool
    prefill: Remembered | None
    prefill_reason: str = Field(description="Why an answer on another skill settles this one.")
    suggestions: list[SuggestionOut]
    posting_ids: list[int] = Field(default=[], description="The jobs that an answer helps.")
    required_by: int = Field(default=0, description="How many of those require it.")
    is_model_wording: bool = Field(default=False, description="A language model wrote `text`.")
    follow_up: FollowUpOut | None = Field(default=None, description="Optional, after a thin story.")


class CoveredOut(Schema):
    skill: str
    quote: str
    evidence: str
    is_pointed_at: bool = Field(default=False, description="The person chose the line.")


class ConditionOut(Schema):
    id: int
    kind: ConditionKind
    text: str
    met: bool | None = Field(description="Null while neither the CV nor the person has said.")
    importance: Importance
    minimum: int | None
    or_equivalent: bool
    quote: str
    evidence: str | None


class ReplyIn(Schema):
    met: bool


class InterviewOut(Schema):
    id: int
    status: Interview.Status
    reason: str = Field("", description="Why a failed interview has no questions.")
    questions: list[QuestionOut] = Field(
        default=[], description="Likely ones, then new ones by tier, then remembered ones."
    )
    left_out: list[int] = Field(default=[], description="The jobs with no text or no requirements.")
    covered: list[CoveredOut] = []
    declined: list[DeclinedOut] = []
    conditions: list[ConditionOut] = Field(default=[], description="Each once; the required first.")
    dismissed: list[str] = Field(default=[], description="Skills that are not requirements.")


class LikelyIn(Schema):
    question_ids: list[Integer] = []


class ListedInterviewOut(Schema):
    id: int
    status: Interview.Status
    posting_ids: list[int]
    created_at: datetime
    finished_at: datetime | None

    @staticmethod
    def resolve_posting_ids(interview: Interview) -> list[int]:
        return [posting.pk for posting in interview.postings.all()]


@router.get("/interviews", response=Page[ListedInterviewOut])
def list_interviews(request: Request, paging: Query[Paging]) -> dict[str, object]:
    """Your interviews, newest first, without their questions."""
    postings = Prefetch("postings", Posting.objects.only("pk"))
    interviews = request.user.interviews.filter(is_sample=False).prefetch_related(postings)
    return page_of(request, paging, interviews)


@router.post("/interviews", response=InterviewOut, auth=TokenAuth(Scope.PROPOSE))
@locked
def create_interview(
    request: Request, body: InterviewIn, idempotency: Header[Idempotency] = NO_KEY
) -> InterviewOut:
    """Start one interview for any number of postings, analysed yet or not."""
    owner = request.user
    start = partial(lifecycle.start_interview, owner, own_postings(owner, body.posting_ids))
    return _describe(idempotency.once(owner, owner.interviews.all(), start))


@router.get("/interviews/{int:interview_id}", response=InterviewOut)
@locked
def get_interview(request: ApiRequest, interview_id: int) -> InterviewOut:
    """One question for each open or remembered gap, once it is `ready`."""
    interview = own_interview(request.user, interview_id)
    return _describe(interview, may_reword=request.auth.allows(Scope.PROPOSE))


@router.post("/interviews/{int:interview_id}/finish", response=InterviewOut)
@locked
def finish_interview(request: Request, interview_id: int) -> InterviewOut:
    interview = own_interview(request.user, interview_id)
    lifecycle.finish(interview)
    return _describe(interview)


@router.put(
    "/questions/{int:question_id}/answer",
    response=STORED_OR_PROPOSED,
    auth=TokenAuth(Scope.PROPOSE),
)
@locked
def answer_question(
    request: ApiRequest, question_id: int, body: StatementIn
) -> Answer | Reply[ProposalOut]:
    """Confirm an answer, edited or not. Sending it twice counts once.

    Without `confirm` it is only proposed, and the question stays open.
    """
    question = own_question(request.user, question_id)
    statement = body.applied_to(answering.statement_for(question, body.stance))
    if request.auth.acts_as_owner:
        return answering.answer_question(question, answering.placed(question, statement), body.base)
    if question.interview.is_sample:
        raise Refusal(_("Answers cannot be proposed for sample jobs."))
    return propose(request.auth, question.wording, statement, answer_to(question), body.base)


@router.put("/questions/{int:question_id}/follow-up", response=AnswerOut)
@locked
def answer_follow_up(request: Request, question_id: int, body: FollowUpIn) -> Answer:
    """Add the reply to the stored story. Sending it twice adds it once."""
    return answering.answer_follow_up(own_question(request.user, question_id), body.text)


@router.delete("/questions/{int:question_id}/follow-up", response={204: None})
@locked
def skip_follow_up(request: Request, question_id: int) -> None:
    follow_ups.skip(own_question(request.user, question_id))


@router.put("/conditions/{int:condition_id}/reply", response=ConditionOut)
@locked
def reply_to_condition(request: Request, condition_id: int, body: ReplyIn) -> ConditionOut:
    """Say whether you meet it. The reply holds for every job that asks the same."""
    condition = own_condition(request.user, condition_id)
    reply_to(condition, is_met=body.met)
    return _condition(*check_each(request.user, [condition]))


def _condition(checked: Checked) -> ConditionOut:
    names = ("id", "kind", "text", "importance", "minimum", "or_equivalent", "quote")
    stated = {name: getattr(checked.condition, name) for name in names}
    return ConditionOut(**stated, met=checked.is_met, evidence=checked.by_cv.line or None)


@router.post("/interviews/{int:interview_id}/likely", response=InterviewOut)
@locked
def confirm_likely(request: Request, interview_id: int, body: LikelyIn) -> InterviewOut:
    """Say yes to those of these questions that are still `likely`."""
    interview = own_interview(request.user, interview_id)
    likely = board_of(interview).likely
    answering.confirm_likely([card for card in likely if card.question.pk in body.question_ids])
    return _describe(interview)


def _describe(interview: Interview, *, may_reword: bool = True) -> InterviewOut:
    status = Interview.Status(interview.status)
    described = InterviewOut(id=interview.pk, status=status, reason=interview.failure)
    if status in (Interview.Status.READY, Interview.Status.FINISHED):
        board = board_with_hints(interview)
        if may_reword:
            wordings.asking.send(Interview, board=board)
        described.questions = [_question(card) for card in (*board.new, *board.remembered)]
        described.declined = list(map(_declined, board.declined))
        described.covered = _covered(board)
        wanted = distinct_conditions(interview.owner, [fit.posting for fit in board.fits])
        described.conditions = list(map(_condition, check_against(board.background, wanted)))
        described.dismissed = [row.skill.name for row in corrections.dismissed_in(interview)]
        described.left_out = [posting.pk for posting in board.left_out]
    return described


def _question(card: Card) -> QuestionOut:
    wanted = card.enquiry.lead.requirement
    is_prefilled = card.step == Step.REMEMBERED or card.stance is not None
    related = [(s.answer, str(s.tie.label)) for s in card.suggestions]
    if card.answer and card.is_at_another_level:
        related.insert(0, (card.answer, _("the same skill at another level")))
    return QuestionOut(
        id=card.question.pk,
        skill=card.enquiry.skill.name,
        wording=wanted.text,
        other_wordings=card.enquiry.other_wordings,
        likely=LikelyOut(evidence=card.likely_line) if card.likely_line else None,
        tier=card.enquiry.tier.name.lower(),
        wants_story=card.has_story_card and card.stance == Stance.YES and not card.is_folded,
        level=wanted.level,
        importance=card.enquiry.importance,
        quote=wanted.quote,
        text=card.question.model_wording or card.prompt,
        status=card.enquiry.lead.status,
        is_answered=card.question.is_settled,
        prefill=_prefill(card) if is_prefilled else None,
        prefill_reason=_reason(card) if is_prefilled else "",
        suggestions=[SuggestionOut(**_recalled(answer), reason=why) for answer, why in related],
        posting_ids=list(card.enquiry.helped),
        required_by=card.enquiry.jobs_by_importance[Importance.REQUIRED],
        is_model_wording=bool(card.question.model_wording),
        follow_up=_follow_up(card),
    )


def _prefill(card: Card) -> Remembered | None:
    return Remembered(**_recalled(card.recalled)) if card.recalled else None


def _declined(card: Card) -> DeclinedOut:
    return DeclinedOut(
        id=card.question.pk,
        skill=card.enquiry.skill.name,
        wording=card.enquiry.lead.requirement.text,
        reason=_reason(card),
    )


def _reason(card: Card) -> str:
    return card.carried.reason if card.carried else ""


def _follow_up(card: Card) -> FollowUpOut | None:
    if not (asked := follow_ups.pending_follow_up(card)):
        return None
    return FollowUpOut(
        lack=FollowUp.Lack(asked.lack),
        text=asked.model_wording or str(asked),
        is_model_wording=bool(asked.model_wording),
    )


def _recalled(answer: Answer) -> dict[str, Any]:
    return {"text": answer.latest.text, "skill": answer.wording, "updated_at": answer.updated_at}


def _covered(board: Board) -> list[CoveredOut]:
    return [
        CoveredOut(
            skill=best.requirement.skill.name,
            quote=best.requirement.quote,
            evidence=best.evidence.line,
            is_pointed_at=best.evidence.is_pointed_at,
        )
        for best in (need.best for need in board.needs if need.status == Status.COVERED)
        if best.evidence
    ]
