from dataclasses import replace
from datetime import datetime

from django.utils.translation import gettext as _
from ninja import Field, Query, Router, Schema, Status

from accounts.api import TokenAuth
from accounts.api_fields import Integer
from accounts.locking import locked
from accounts.models import Scope, Token
from accounts.paging import Paging, page_of
from accounts.refusals import Refusal
from accounts.requests import ApiRequest, Request
from skillmemory import answers
from skillmemory.access import own_answer
from skillmemory.answers import Base, StaleAnswer
from skillmemory.episodes import Occasion
from skillmemory.inbox.models import Proposal
from skillmemory.inbox.proposing import propose_answer
from skillmemory.language.levels import Level
from skillmemory.language.typed import one_line
from skillmemory.models import Answer, Origin, Revision, Stance
from skillmemory.recall import (
    answer_on,
    answers_named,
    answers_sharing_words,
    current_answers,
    history_of,
    restated,
)
from skillmemory.retrieval.recalling import MAX_REQUEST_LENGTH, recall, within_budget
from skillmemory.retrieval.recollections import Layer
from skillmemory.statements import Statement
from skillmemory.taxonomy.identity import Identifier, check_wording

router = Router(tags=["Memory"])


class StatementIn(Schema):
    stance: Stance = Stance.YES
    text: str | None = Field(None, description="Left out, the stored text stays.")
    level: Level | None = None
    base_revision: Integer | None = Field(
        None, description="Refuse with 409 unless this is still the current revision."
    )

    @property
    def base(self) -> int | Base:
        return self.base_revision or Base.ANY

    def applied_to(self, statement: Statement) -> Statement:
        text = statement.text if self.text is None else self.text
        return replace(
            statement, stance=self.stance, text=text, level=self.level or statement.level
        )


class AnswerIn(StatementIn):
    skill: str


class AnswerOut(Schema):
    id: int
    skill: str = Field(validation_alias="skill.name")
    wording: str
    text: str = Field(validation_alias="latest.text")
    stance: Stance = Field(validation_alias="latest.stance")
    level: str = Field(validation_alias="latest.level")
    higher_level: str = Field(
        validation_alias="latest.ceiling", description="A level of which something else was said."
    )
    higher_level_stance: str = Field(validation_alias="latest.ceiling_stance")
    higher_level_text: str = Field(validation_alias="latest.ceiling_text")
    revision: int = Field(validation_alias="current_id")
    created_at: datetime
    updated_at: datetime
    usage_count: int


class RevisionOut(Schema):
    id: int
    text: str
    stance: Stance
    level: str
    where: str = Field(description="The job, project or course that the story is from.")
    origin: str
    created_at: datetime


class AnswerWithHistoryOut(AnswerOut):
    revisions: list[RevisionOut] = Field(description="Newest first, the current one included.")

    @staticmethod
    def resolve_revisions(answer: Answer) -> list[Revision]:
        return list(history_of(answer))


class AnswerList(Schema):
    items: list[AnswerOut]
    count: int = Field(default=0, description="On all pages together. Only in a page.")
    next: str | None = Field(default=None, description="The next page's address. Only in a page.")


class ProposalOut(Schema):
    proposal_id: int
    status: Proposal.Status = Field(description="A repeat tells what became of the first.")


class RecallIn(Schema):
    query: str
    token_budget: Integer | None = Field(None, ge=0, description="For all the texts together.")
    layers: list[Layer] | None = None
    limit: Integer = Field(10, ge=1, le=100)


class RecollectionOut(Schema):
    layer: Layer
    text: str
    skill: str
    source: str
    reason: str
    updated_at: datetime
    answer_id: int | None = Field(None, validation_alias="answer.pk")
    stance: Stance | None = Field(None, validation_alias="answer.latest.stance")


class RecallOut(Schema):
    results: list[RecollectionOut]
    left_out: int = Field(description="How many more did not fit the token budget.")


STORED_OR_PROPOSED = {200: AnswerOut, 202: ProposalOut}


def propose(
    token: Token, wording: str, statement: Statement, stored: Answer | None, base: int | Base
) -> Status[ProposalOut]:
    """What a token without `confirm` does in place of storing an answer."""
    if base is not Base.ANY and base != (stored.current_id if stored else None):
        raise StaleAnswer(stored)
    proposal = propose_answer(token.owner, wording, statement, source=token.name)
    return Status(
        202, ProposalOut(proposal_id=proposal.pk, status=Proposal.Status(proposal.status))
    )


@router.put("/memory/answers", response=STORED_OR_PROPOSED, auth=TokenAuth(Scope.PROPOSE))
@locked
def put_answer(request: ApiRequest, body: AnswerIn) -> Answer | Status[ProposalOut]:
    """Store or replace the answer on a skill, named in any wording.

    Without `confirm` it is only proposed.
    """
    wording = one_line(body.skill)
    if not request.auth.acts_as_owner:
        check_wording(wording)
        stored = answers_named(request.user, wording).filter(is_sample=False).first()
        return propose(
            request.auth, wording, body.applied_to(Statement(body.stance)), stored, body.base
        )
    found = Identifier(request.user).identify(wording)
    stored = answer_on(request.user, found.skill_id)
    keeps_level = stored and stored.latest.stance == body.stance and not found.level
    level = stored.latest.level if stored and keeps_level else found.level
    statement = body.applied_to(restated(stored, body.stance, level))
    occasion, sets_level = Occasion(Origin.API), body.level is not None
    return answers.remember(
        request.user, found.skill_id, wording, statement, occasion, body.base, sets_level=sets_level
    )


@router.get("/memory/answers", response=AnswerList, exclude_unset=True)
def list_answers(request: Request, paging: Query[Paging], skill: str = "") -> dict[str, object]:
    """Every answer, newest first, or the one on the same skill as `skill`.

    It comes in pages only if you give `limit` or `offset`.
    """
    found = answers_named(request.user, skill) if skill else current_answers(request.user)
    found = found.filter(is_sample=False).order_by("-updated_at", "-pk")
    return page_of(request, paging, found) if paging.model_fields_set else {"items": found}


@router.get("/memory/answers/{int:answer_id}", response=AnswerWithHistoryOut)
def get_answer(request: Request, answer_id: int) -> Answer:
    """One answer, with every version that it has had."""
    return own_answer(request.user, answer_id)


@router.delete("/memory/answers/{int:answer_id}", response={204: None})
@locked
def forget_answer(
    request: Request, answer_id: int, shared: bool = False, sent: bool = False
) -> None:
    """Forget an answer, with its history and drafts.

    `shared` also forgets the answers that share its story, and `sent` the downloaded CVs.
    """
    answer = own_answer(request.user, answer_id)
    for each in [answer, *(answers_sharing_words(answer) if shared else ())]:
        answers.forget(each, including_sent=sent)


@router.post("/memory/recall", response=RecallOut, auth=TokenAuth(Scope.READ))
def recall_memories(request: Request, body: RecallIn) -> dict[str, object]:
    """The memories that answer a request in plain words, the best first. Often there are none."""
    query = one_line(body.query)
    if not query:
        raise Refusal(_("Say what you want to recall."))
    if len(query) > MAX_REQUEST_LENGTH:
        message = _("A query can have %(limit)d characters at most.")
        raise Refusal(message % {"limit": MAX_REQUEST_LENGTH})
    found = recall(request.user, query, layers=body.layers, limit=body.limit)
    kept = found if body.token_budget is None else within_budget(found, body.token_budget)
    return {"results": kept, "left_out": len(found) - len(kept)}
