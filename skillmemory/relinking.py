"""Move a person's answers to the skills that their wordings name now, and lose none."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import takewhile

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
        succession.news.mark_read(owner)
        # It may have seen half of a newer change, which asks for a run of its own.
        transaction.set_rollback(succession.is_outdated())


def _relink_answers(succession: Succession) -> None:
    """Of the answers that meet on one skill, one is current and supersedes the others."""
    meetings = defaultdict(list)
    for answer in succession.owner.answers.select_related("current").order_by("-updated_at", "-pk"):
        skill_id = succession.skill_for(answer.skill_id, answer.wording, is_sample=answer.is_sample)
        meetings[skill_id, answer.is_sample].append(answer)
    moved = []
    for (skill_id, _), answers in meetings.items():
        current = prevailing(answers)
        for answer in answers:
            place = skill_id, None if answer is current else current.pk
            if (answer.skill_id, answer.superseded_by_id) != place:
                answer.skill_id, answer.superseded_by_id = place
                moved.append(answer)
    save_moves(moved)


def save_moves(moved: Sequence[Answer]) -> None:
    """ "One current answer per skill" is checked row by row, so the movers step aside first."""
    Answer.objects.filter(pk__in=[answer.pk for answer in moved]).update(superseded_by=F("pk"))
    Answer.objects.bulk_update(moved, ["skill", "superseded_by"], batch_size=500)


def prevailing(newest_first: Sequence[Answer]) -> Answer:
    """The newest, unless it is a bare tick and an older one says the same with a story."""
    ids = {answer.pk for answer in newest_first}
    # One that has already given way stays down, or clearing a story would bring its words back.
    rivals = [answer for answer in newest_first if answer.superseded_by_id not in ids]
    agreeing = takewhile(lambda answer: _claim(answer) == _claim(rivals[0]), rivals)
    return next((answer for answer in agreeing if answer.latest.text), rivals[0])


def _claim(answer: Answer) -> tuple[str, ...]:
    said = answer.latest
    return said.stance, said.level, said.ceiling, said.ceiling_stance, said.ceiling_text
