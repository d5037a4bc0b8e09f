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
        text = tidy(self.text)
        if len(text) > MAX_ANSWER_LENGTH:
            message = _("An answer can have %(limit)d characters at most; this one has %(count)d.")
            raise Refusal(message % {"limit": MAX_ANSWER_LENGTH, "count": len(text)})
        if text:
            return replace(self, text=text)
        return replace(self, text="", setting="", role_id=None)

    def stance_at(self, level: str) -> str | None:
        """The stance for a job that wants this level, or None if it has to be asked."""
        if self.stance != Stance.YES:
            return self.stance if rank(level) >= rank(self.level) else None
        if self.ceiling and rank(level) >= rank(self.ceiling):
            return self.ceiling_stance
        return None if self.level and rank(self.level) < rank(level) else Stance.YES

    def after(self, earlier: "Statement") -> "Statement":
        """Keep what the earlier statement said about another level: "not C1" leaves "B1" true."""
        if self.stance == Stance.YES:
            higher = earlier._refusal()
            return self.below(higher if self._is_lower_than(higher) else None)
        if earlier.stance == Stance.YES and earlier._is_lower_than(self):
            return earlier.below(replace(self, text="") if self.text == earlier.text else self)
        return self.below(None)

    def _refusal(self) -> "Statement":
        """The part that is not a yes."""
        if self.stance != Stance.YES:
            return self
        return Statement(self.ceiling_stance, self.ceiling_text, self.ceiling)

    def _is_lower_than(self, other: "Statement") -> bool:
        """Any yes is at least a yes to the basics."""
        return rank(self.level or Level.BASIC) < rank(other.level)


def stance_of(answer: Answer | None, level: str) -> str | None:
    """What memory says for a job that wants this level, or None if it has to be asked."""
    return Statement.of(answer.latest).stance_at(level) if answer else None
