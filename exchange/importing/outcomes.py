"""What a row does to memory. The preview and the import decide it with the same rules."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime

from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from exchange.importing.matching import filed_elsewhere
from exchange.importing.models import Row, Upload
from skillmemory.language.typed import one_line
from skillmemory.models import Answer, Revision, Stance
from skillmemory.recall import answers_by_skill
from skillmemory.taxonomy.identity import wording_key


class Outcome(models.TextChoices):
    UNDECIDED = "undecided", _("Needs your choice")
    NEW = "new", _("New")
    CLASH = "clash", _("Differs from your answer")
    SAME_SKILL = "same_skill", _("Same skill as another row")
    ALREADY_THERE = "already_there", _("Already there")
    LEFT_OUT = "left_out", _("Left out")
    UNUSABLE = "unusable", _("Cannot be imported")


ADDING = (Outcome.NEW, Outcome.CLASH, Outcome.SAME_SKILL)


@dataclass(frozen=True)
class Version:
    """Something said about a skill: in a row, or with no `place`, in memory."""

    text: str
    stance: str
    said_at: datetime | None
    place: str = ""

    @classmethod
    def of_row(cls, row: Row) -> "Version":
        return cls(row.text, row.stance, row.updated_at, row.place)

    @classmethod
    def of_answer(cls, answer: Answer) -> "Version":
        return cls(answer.latest.text, answer.latest.stance, answer.updated_at)

    @property
    def stance_label(self) -> str:
        return str(Stance(self.stance).label)

    def displaces(self, current: "Version") -> bool:
        """The newer is current, as in a merge, but a bare tick never hides a story that agrees."""
        if self.stance == current.stance and bool(self.text) != bool(current.text):
            return bool(self.text)
        return bool(self.said_at and (not current.said_at or self.said_at > current.said_at))


@dataclass
class Verdict:
    row: Row
    outcome: Outcome
    reason: str = ""
    other: Version | None = None
    becomes_current: bool = False


@dataclass
class Preview:
    verdicts: list[Verdict] = field(default_factory=list)

    @property
    def counts(self) -> dict[Outcome, int]:
        counts = Counter(verdict.outcome for verdict in self.verdicts)
        return {outcome: counts[outcome] for outcome in Outcome if counts[outcome]}

    def having(self, outcome: str | None) -> list[Verdict]:
        return [v for v in self.verdicts if not outcome or v.outcome == outcome]


def repeats(row: Row, earlier: Iterable[tuple[str, str]]) -> bool:
    """Among (text, stance) pairs. A suggested stance may have been corrected the first time."""
    return any(
        one_line(text) == one_line(row.text) and (stance == row.stance or row.is_stance_suggested)
        for text, stance in earlier
    )


def preview_of(upload: Upload) -> Preview:
    memory = _Memory(upload)
    rows = upload.rows.select_related("skill").defer("skill__vector")
    preview = Preview([memory.take(row) for row in rows])
    for verdict in preview.verdicts:
        memory.conclude(verdict)
    return preview


class _Memory:
    """The person's answers, as they would stand after each row."""

    def __init__(self, upload: Upload) -> None:
        answers = answers_by_skill(upload.owner)
        self.current: dict[int | str, Version] = {
            skill_id: Version.of_answer(answer) for skill_id, answer in answers.items()
        }
        self.stored = dict(self.current)
        self.said: dict[int | str, list[tuple[str, str]]] = defaultdict(list)
        self.texts = set()
        self.elsewhere = filed_elsewhere(upload)
        self.winners: dict[int | str, Row] = {}
        revisions = Revision.objects.filter(answer__owner=upload.owner, answer__is_sample=False)
        for skill_id, text, stance in revisions.values_list("answer__skill", "text", "stance"):
            self.said[skill_id].append((text, stance))
            self.texts.add(text)

    def take(self, row: Row) -> Verdict:
        if row.problem:
            return Verdict(row, Outcome.UNUSABLE, row.problem)
        if (row.is_skill_suggested or not row.wording) and row.text in self.texts:
            return Verdict(row, Outcome.ALREADY_THERE)
        is_elsewhere = not row.is_included and row.pk in self.elsewhere
        if row.wording and not row.stance and not is_elsewhere:
            return self._undecided(row)
        if not row.is_included:
            return self._unticked(row)
        if not row.wording:
            return Verdict(row, Outcome.UNUSABLE, gettext("Name its skill to import it."))
        skill = _skill_of(row)
        if repeats(row, self.said[skill]):
            self._note_later_date(row, skill)
            return Verdict(row, Outcome.ALREADY_THERE)
        return self._add(row, skill)

    def conclude(self, verdict: Verdict) -> None:
        """Which text ends up current is known only after the last row."""
        if verdict.outcome in ADDING:
            skill = _skill_of(verdict.row)
            verdict.becomes_current = self.winners.get(skill) is verdict.row
            if not verdict.becomes_current and not verdict.other:
                verdict.other = self.current[skill]

    def _undecided(self, row: Row) -> Verdict:
        if repeats(row, self.said[_skill_of(row)]):
            return Verdict(row, Outcome.ALREADY_THERE)
        reason = gettext("It is not clear whether you have this skill. Choose, to import it.")
        return Verdict(row, Outcome.UNDECIDED, reason)

    def _unticked(self, row: Row) -> Verdict:
        if name := self.elsewhere.get(row.pk):
            reason = gettext("Already there, under “%(name)s”. Tick the row to add it here too.")
            return Verdict(row, Outcome.ALREADY_THERE, reason % {"name": name})
        return Verdict(row, Outcome.LEFT_OUT)

    def _note_later_date(self, row: Row, skill: int | str) -> None:
        current = self.current.get(skill)
        if current and repeats(row, [(current.text, current.stance)]):
            dates = filter(None, (current.said_at, row.updated_at))
            self.current[skill] = replace(current, said_at=max(dates, default=None))

    def _add(self, row: Row, skill: int | str) -> Verdict:
        version, current = Version.of_row(row), self.current.get(skill)
        self.said[skill].append((row.text, row.stance))
        if current is None or version.displaces(current):
            self.current[skill], self.winners[skill] = version, row
        if skill in self.stored:
            return Verdict(row, Outcome.CLASH, other=self.stored[skill])
        return Verdict(row, Outcome.SAME_SKILL if current else Outcome.NEW, other=current)


def _skill_of(row: Row) -> int | str:
    return row.skill_id or wording_key(row.wording)
