"""Decide which words are current once an export's answers have joined the account's."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from accounts.models import User
from exchange.archive import layout
from exchange.archive.package import Damaged, part_path
from exchange.archive.report import Clash
from skillmemory.models import Answer, Revision
from skillmemory.relinking import prevailing, save_moves

_PLACE = part_path(layout.ANSWER.file, 1)


def settle(
    owner: User, new_answers: Collection[int], new_revisions: Collection[int]
) -> list[Clash]:
    clashes = list(_choose_revisions(owner, new_revisions))
    if owner.answers.filter(current=None).exists():
        raise Damaged(f"{_PLACE} › revisions")
    meetings = defaultdict(list)
    for answer in owner.answers.select_related("current").order_by("-updated_at", "-pk"):
        meetings[answer.skill_id, answer.is_sample].append(answer)
    moved: list[Answer] = []
    for answers in meetings.values():
        if any(answer.pk in new_answers for answer in answers):
            clashes += _choose_answer(answers, new_answers)
            moved += answers
    save_moves(moved)
    return clashes


def _choose_revisions(owner: User, new_revisions: Collection[int]) -> Iterator[Clash]:
    """An answer that was edited in both places keeps every revision, and the newest is current."""
    revisions = Revision.objects.filter(answer__owner=owner).order_by("pk")
    last = {revision.answer_id: revision for revision in revisions if revision.pk in new_revisions}
    answers = list(owner.answers.filter(pk__in=last).select_related("current"))
    for answer in answers:
        here, imported = answer.current, last[answer.pk]
        prevails = not here or here.created_at < imported.created_at
        if here:
            yield from _clash(answer, here, imported, prevails)
        if prevails:
            answer.current = imported
    Answer.objects.bulk_update(answers, ["current"], batch_size=500)


def _choose_answer(newest_first: Sequence[Answer], new_answers: Collection[int]) -> list[Clash]:
    """As when two skills are merged: one is current, and supersedes the others."""
    ids = {answer.pk for answer in newest_first}
    for answer in newest_first:
        if answer.superseded_by_id == answer.pk:
            answer.superseded_by_id = None
    rivals = [answer for answer in newest_first if answer.superseded_by_id not in ids]
    if not rivals:
        raise Damaged(f"{_PLACE} › superseded_by")
    current = prevailing(newest_first)
    for answer in newest_first:
        answer.superseded_by_id = None if answer is current else current.pk
    return [
        clash
        for here in rivals
        if here.pk not in new_answers
        for imported in rivals
        if imported.pk in new_answers
        for clash in _clash(here, here.latest, imported.latest, imported is current)
    ]


def _clash(answer: Answer, here: Revision, imported: Revision, prevails: bool) -> Iterator[Clash]:
    if (here.stance, here.level, here.text) != (imported.stance, imported.level, imported.text):
        yield Clash(answer.wording, _in_words(here), _in_words(imported), prevails)


def _in_words(said: Revision) -> str:
    return said.text or " · ".join(
        filter(None, (said.get_stance_display(), said.get_level_display()))
    )
