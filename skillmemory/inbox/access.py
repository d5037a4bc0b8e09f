from django.shortcuts import get_object_or_404

from accounts.models import User
from skillmemory.inbox.models import Proposal, WorkingNote
from skillmemory.models import Episode, Event


def own_proposal(owner: User, proposal_id: int) -> Proposal:
    return get_object_or_404(owner.proposals, pk=proposal_id)


def own_note(owner: User, note_id: int) -> WorkingNote:
    return get_object_or_404(owner.working_notes, pk=note_id)


def own_noted_episode(owner: User, episode_id: int) -> Episode:
    return get_object_or_404(owner.episodes, event=Event.NOTED, pk=episode_id)
