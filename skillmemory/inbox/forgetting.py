"""Take a forgotten answer out of everything that assistants have written."""

from collections.abc import Collection
from typing import Any

from django.db.models import QuerySet

from skillmemory.inbox.models import Proposal
from skillmemory.inbox.quoting import quotes
from skillmemory.models import Answer, Event
from skillmemory.recall import history_of
from skillmemory.taxonomy.identity import Identifier


def drop_traces(*, answer: Answer, **signal: Any) -> None:
    """Assistants never see sample answers, so those leave no trace here."""
    if answer.is_sample:
        return
    owner = answer.owner
    stories = {text for said in history_of(answer) for text in (said.text, said.ceiling_text)}
    _drop_proposals_on(answer)
    _drop_quoting(owner.proposals.all(), "subject", stories)
    _drop_quoting(owner.working_notes.all(), "task", stories)
    _drop_quoting(owner.episodes.filter(event=Event.NOTED), "title", stories)


def _drop_proposals_on(answer: Answer) -> None:
    proposals = answer.owner.proposals.filter(kind=Proposal.Kind.ANSWER)
    if wordings := set(proposals.values_list("subject", flat=True)):
        find = Identifier(answer.owner).find
        same = [w for w in wordings if (found := find(w)) and found.skill_id == answer.skill_id]
        proposals.filter(subject__in=same).delete()


def _drop_quoting(rows: QuerySet[Any], heading: str, stories: Collection[str]) -> None:
    written = rows.values_list("pk", heading, "text")
    quoting = [pk for pk, *texts in written if any(quotes(text, stories) for text in texts)]
    rows.filter(pk__in=quoting).delete()
