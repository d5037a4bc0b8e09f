"""Move a person's answers to the skills that their wordings name now, and lose none."""

from collections import defaultdict

from django.db import transaction
from django.db.models import F
from django.dispatch import Signal

from accounts.locking import lock_account
from accounts.models import User
from skillmemory.models import Answer
from skillmemory.taxonomy.corrections import drop_unused_skills
from skillmemory.taxonomy.succession import Succession

# Sent with `succession`, under the account's lock, so that the layers above move their rows too.
relinking = Signal()


def relink(owner: User) -> None:
    succession = Succession(owner)
    with transaction.atomic():
        lock_account(owner)
        succession.update_own_wordings()
        _relink_answers(succession)
        relinking.send(Succession, succession=succession)
        drop_unused_skills(owner)
        # It may have seen half of a newer change, which asks for a run of its own.
        transaction.set_rollback(succession.is_outdated())


def _relink_answers(succession: Succession) -> None:
    """Of the answers that meet on one skill, the newest is current and supersedes the others."""
    meetings = defaultdict(list)
    for answer in succession.owner.answers.order_by("-updated_at", "-pk"):
        skill_id = succession.skill_for(answer.skill_id, answer.wording)
        meetings[skill_id, answer.is_sample].append(answer)
    moved = []
    for (skill_id, _), answers in meetings.items():
        for answer in answers:
            place = skill_id, None if answer is answers[0] else answers[0].pk
            if (answer.skill_id, answer.superseded_by_id) != place:
                answer.skill_id, answer.superseded_by_id = place
                moved.append(answer)
    # "One current answer per skill" is checked row by row, so the movers step aside first.
    Answer.objects.filter(pk__in=[answer.pk for answer in moved]).update(superseded_by=F("pk"))
    Answer.objects.bulk_update(moved, ["skill", "superseded_by"])
