"""The tools that read memory and propose to it. A tool's docstring is what the model reads."""

from datetime import datetime
from typing import Annotated, Literal, Self

from django.conf import settings
from django.urls import reverse
from django.utils.translation import gettext as _
from pydantic import BaseModel, Field

from accounts.models import Token
from accounts.refusals import Refusal
from skillmemory.inbox import proposing
from skillmemory.inbox.models import Proposal
from skillmemory.language.levels import Level
from skillmemory.language.typed import one_line
from skillmemory.models import MAX_ANSWER_LENGTH
from skillmemory.retrieval import recalling
from skillmemory.retrieval.recollections import Layer, Recollection
from skillmemory.statements import Statement
from skillmemory.taxonomy.models import MAX_NAME_LENGTH

TokenBudget = Annotated[
    int, Field(ge=0, description="The most tokens that the returned texts may take together.")
]
_MOST_RECALLED = 20


class Memory(BaseModel):
    layer: str = Field(description="semantic, episodic, procedural, or working (a draft).")
    text: str
    skill: str
    stance: str | None = Field(description="yes, learning or no. Only yes claims the skill.")
    level: str | None
    confirmed: bool = Field(description="False for a draft: never state one as a fact.")
    source: str
    reason: str
    updated_at: datetime

    @classmethod
    def of(cls, found: Recollection) -> Self:
        is_confirmed = found.layer != Layer.WORKING
        said = found.answer.latest if found.answer and is_confirmed else None
        return cls(
            layer=found.layer.value,
            text=found.text,
            skill=found.skill,
            stance=said.stance if said else None,
            level=said.level if said and said.level else None,
            confirmed=is_confirmed,
            source=found.source,
            reason=found.reason,
            updated_at=found.updated_at,
        )


class Recalled(BaseModel):
    results: list[Memory]
    left_out: int = Field(description="How many more did not fit the token budget.")


class Outcome(BaseModel):
    id: int
    kind: str = Field(description="answer or episode.")
    subject: str = Field(description="The skill, or the task.")
    status: str = Field(description="pending, accepted (perhaps after edits) or rejected.")
    proposed_by: str

    @classmethod
    def of(cls, proposal: Proposal) -> Self:
        return cls(
            id=proposal.pk,
            kind=proposal.kind,
            subject=proposal.subject,
            status=proposal.status,
            proposed_by=proposal.source,
        )


class Proposed(Outcome):
    review_url: str = Field(
        default_factory=lambda: settings.SITE_URL + reverse("notices"),
        description="Where the person accepts or rejects it.",
    )


def recall(
    token: Token,
    query: Annotated[
        str,
        Field(
            max_length=recalling.MAX_REQUEST_LENGTH,
            description="A skill, an employer or a question, in English or Spanish.",
        ),
    ],
    token_budget: TokenBudget = 1500,
) -> Recalled:
    """Search the person's memory, the best match first. Do so before you ask them about a skill.

    It holds their answers on skills, what they told each employer, tasks that they accepted and
    their CV preferences. Ask about one thing at a time: "payroll", "What did I tell Nubla?".
    No results means that nothing is remembered, not that they lack the skill.
    """
    if not one_line(query):
        raise Refusal(_("Say what you want to recall."))
    found = recalling.recall(token.owner, query, limit=_MOST_RECALLED)
    kept = recalling.within_budget(found, token_budget)
    return Recalled(results=list(map(Memory.of, kept)), left_out=len(found) - len(kept))


def propose_answer(
    token: Token,
    skill: Annotated[str, Field(max_length=MAX_NAME_LENGTH, description="One skill's name.")],
    text: Annotated[
        str,
        Field(
            max_length=MAX_ANSWER_LENGTH,
            description="Their story, in the first person and in their own words and language: "
            "what they did, where, and with what result. Empty keeps any stored story.",
        ),
    ] = "",
    stance: Annotated[
        Literal["yes", "learning", "no"], Field(description="Whether they have the skill.")
    ] = "yes",
    level: Annotated[Level | None, Field(description="Only if they stated one.")] = None,
) -> Proposed:
    """Propose what the person has just told you about one skill. Never add or guess a detail.

    It waits in their review inbox, and is not recalled or used until they accept it. It would
    replace their current answer, so recall first and keep what is still true. Repeating a
    proposal adds nothing and returns its status.
    """
    statement = Statement(stance, text, level.value if level else "")
    proposal = proposing.propose_answer(token.owner, skill, statement, source=token.name)
    return Proposed.of(proposal)
