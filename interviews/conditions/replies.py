"""Which of a person's earlier replies answers a condition."""

from functools import cache, cached_property

from interviews.background import Background
from interviews.models import ConditionReply
from interviews.postings.extraction.findings import ConditionKind
from skillmemory.models import Stance
from skillmemory.recall import current_answers

# Whoever meets the first meets the second.
_STRICTER = {
    ("degree", "degree or equivalent"),
    ("degree", "degree under way"),
    ("permit citizenship", "permit"),
}
_VEHICLE_SKILL = "own-vehicle"


class Replies:
    """Read once, so make a new one after a write."""

    def __init__(self, background: Background) -> None:
        self._whose = {"owner": background.owner, "is_sample": background.is_sample}
        self._background = background
        self._stored = list(ConditionReply.objects.filter(**self._whose).order_by("-pk"))
        self.on = cache(self._on)

    def _on(self, subject: str, minimum: int, by_cv: bool | None) -> bool | None:
        said = [reply for reply in self._stored if settles(reply, subject, minimum)]
        direct = [reply for reply in said if (reply.subject, reply.minimum) == (subject, minimum)]
        # A degree that the CV shows is held, whatever was said of another one.
        if direct or (by_cv and subject.startswith(ConditionKind.DEGREE)):
            said = direct
        if said:
            return said[0].is_met
        return self._has_a_vehicle if subject == ConditionKind.VEHICLE else None

    @cached_property
    def _has_a_vehicle(self) -> bool | None:
        """It may be among the person's skills."""
        answers = current_answers(self._background.owner).filter(skill__slug=_VEHICLE_SKILL)
        answer = answers.filter(is_sample=self._background.is_sample).first()
        return answer.latest.stance == Stance.YES if answer else None


def settles(reply: ConditionReply, subject: str, minimum: int) -> bool:
    """A yes answers whatever asks for no more, and a no whatever asks for no less.

    There is more than one road through education, so a no to a degree answers only its own level.
    """
    said, asked = _parts(reply.subject, reply.minimum), _parts(subject, minimum)
    if reply.is_met:
        return _implies(*said, *asked)
    if subject.startswith(ConditionKind.DEGREE) and reply.minimum != minimum:
        return False
    # Bare years may have meant years in that job, so a no to them says nothing of a named kind.
    return _implies(*asked, *said) and bool(said[1]) == bool(asked[1])


def _implies(
    kind: str,
    options: set[str],
    amount: float,
    other_kind: str,
    others: set[str],
    other_amount: float,
) -> bool:
    is_as_strict = kind == other_kind or (kind, other_kind) in _STRICTER
    is_as_narrow = options <= others if options and others else not others
    return is_as_strict and is_as_narrow and amount >= other_amount


def _parts(subject: str, minimum: int) -> tuple[str, set[str], float]:
    head, _, options = subject.partition(":")
    kind, _, months = head.partition(" +")
    return kind, set(options.split()), minimum + (int(months) / 12 if months.isdecimal() else 0)
