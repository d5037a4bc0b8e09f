"""What a person says about a skill, and what that settles at each level."""

from dataclasses import asdict, dataclass, fields, replace
from typing import Any

from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from skillmemory.language.levels import Level, rank
from skillmemory.language.typed import tidy
from skillmemory.models import MAX_ANSWER_LENGTH, Answer, Revision, Stance


@dataclass(frozen=True)
class Statement:
    stance: str
    text: str = ""
    level: str = ""
    setting: str = ""
    role_id: int | None = None
    ceiling: str = ""
    ceiling_stance: str = ""
    ceiling_text: str = ""

    @classmethod
    def of(cls, revision: Revision) -> "Statement":
        return cls(**{field.name: getattr(revision, field.name) for field in fields(cls)})

    def fields(self) -> dict[str, Any]:
        return asdict(self)

    def below(self, other: "Statement | None") -> "Statement":
        """With the other statement, or none, as what is said of a higher level."""
        other = other or Statement("")
        return replace(
            self, ceiling=other.level, ceiling_stance=other.stance, ceiling_text=other.text
        )

    def checked(self) -> "Statement":
        if not self.stance:
            raise Refusal(_("Not saved yet: choose whether you have this skill."))
        if text := checked_text(self.text):
            return replace(self, text=text)
        return replace(self, text="", setting="", role_id=None)

    def stance_at(self, level: str) -> str | None:
        """The stance for a job that wants this level, or None if it has to be asked."""
        if self.ceiling and rank(level) >= rank(self.ceiling):
            return self.ceiling_stance
        if self.stance != Stance.YES:
            return self.stance if rank(level) >= rank(self.level) else None
        return None if self.level and rank(self.level) < rank(level) else Stance.YES

    def after(self, earlier: "Statement") -> "Statement":
        """Keep what the earlier statement said about another level: "not C1" leaves "B1" true."""
        if self.stance == Stance.YES:
            return self.below(next(filter(self._is_lower_than, earlier._refusals()), None))
        if not earlier._is_lower_than(self):
            is_unchanged = (self.stance, self.level) == (earlier.stance, earlier.level)
            return self.below(earlier._refusals()[-1] if is_unchanged else None)
        if self.stance == earlier.stance:
            return replace(self if self.text else earlier, level=earlier.level).below(None)
        return earlier.below(replace(self, text="") if self.text == earlier.text else self)

    def _refusals(self) -> list["Statement"]:
        """The parts that are not a yes, the lowest first. The ceiling is there even if empty."""
        ceiling = Statement(self.ceiling_stance, self.ceiling_text, self.ceiling)
        return [ceiling] if self.stance == Stance.YES else [self, ceiling]

    def _is_lower_than(self, other: "Statement") -> bool:
        """Any yes is at least a yes to the basics."""
        level = self.level or (Level.BASIC if self.stance == Stance.YES else "")
        return rank(level) < rank(other.level)


def stance_of(answer: Answer | None, level: str) -> str | None:
    """What memory says for a job that wants this level, or None if it has to be asked."""
    return Statement.of(answer.latest).stance_at(level) if answer else None


def checked_text(text: str) -> str:
    text = tidy(text)
    if len(text) > MAX_ANSWER_LENGTH:
        message = _("An answer can have %(limit)d characters at most; this one has %(count)d.")
        raise Refusal(message % {"limit": MAX_ANSWER_LENGTH, "count": len(text)})
    return text
