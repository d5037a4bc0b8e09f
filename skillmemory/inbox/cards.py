"""A proposal as the person reviews it: in a form, beside what memory says now."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from accounts.models import User
from skillmemory.forms import StatementForm
from skillmemory.inbox.models import Proposal
from skillmemory.language.folding import mentions
from skillmemory.models import Answer, Role, Setting
from skillmemory.recall import answers_by_skill, restated
from skillmemory.roles import roles_of
from skillmemory.statements import Statement
from skillmemory.taxonomy.identity import Identifier
from skillmemory.taxonomy.kinds import Kind


@dataclass(frozen=True)
class Card:
    """An answer is edited in `form`, and an episode as `text`."""

    proposal: Proposal
    text: str = ""
    form: StatementForm | None = None
    current: Answer | None = None

    @property
    def draft_key(self) -> str:
        return f"proposal-{self.proposal.pk}"


def cards_for(owner: User, proposals: Iterable[Proposal]) -> list[Card]:
    if not (proposals := list(proposals)):
        return []
    identifier, memory, roles = Identifier(owner), answers_by_skill(owner), list(roles_of(owner))

    def card(proposal: Proposal) -> Card:
        if proposal.kind == Proposal.Kind.EPISODE:
            return Card(proposal, proposal.text)
        found = identifier.find(proposal.subject)
        current = memory.get(found.skill_id) if found else None
        concept = identifier.lexicon.concepts.get(found.skill_id) if found else None
        level = proposal.level or (found.level if found else "")
        form = StatementForm.showing(
            _statement(proposal, level, current, roles),
            current.current_id if current else None,
            roles=roles,
            kind=concept.kind if concept else Kind.PRACTICE,
            auto_id=f"proposal-{proposal.pk}-%s",
        )
        return Card(proposal, form=form, current=current)

    return list(map(card, proposals))


def _statement(
    proposal: Proposal, level: str, current: Answer | None, roles: Sequence[Role]
) -> Statement:
    """It keeps the stored story unless it has words, and its place unless they name another."""
    same_stance = current.latest if current and current.latest.stance == proposal.stance else None
    level = level or (same_stance.level if same_stance else "")
    stored = restated(current, proposal.stance, level)
    text = proposal.text or stored.text
    statement = replace(stored, text=text)
    named = [role for role in roles if mentions(text, role.employer_name)]
    new = [role for role in named if not mentions(stored.text, role.employer_name)]
    if not new or any(role.pk == stored.role_id for role in named):
        return statement
    return replace(statement, setting=Setting.ROLE, role_id=new[0].pk)
