"""What a person says about a skill, and what that settles at each level."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from skillmemory.language.levels import Level, rank
from skillmemory.language.typed import tidy
from skillmemory.models import MAX_ANSWER_LENGTH, Revision, Stance


@dataclass(frozen=True)
class Statement:
    stance: str
    text: str = ""
    level: str = ""
    ceiling: str = ""
    setting: str = ""
    role_id: int | None = None

    @classmethod
    def of(cls, revision: Revision) -> "Statement":
        return cls(
            revision.stance,
            revision.text,
            revision.level,
            revision.ceiling,
            revision.setting,
            revision.role_id,
        )

    def fields(self) -> dict[str, Any]:
        return asdict(self)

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
            return Stance.NO
        return None if self.level and rank(self.level) < rank(level) else Stance.YES

    def after(self, earlier: "Statement") -> "Statement":
        """Keep what the earlier statement said about another level: "not C1" leaves "B1" true."""
        if self.stance == Stance.YES:
            ceiling = earlier.ceiling if earlier.stance == Stance.YES else earlier.level
            is_unchanged = earlier.stance == Stance.YES and self.level == earlier.level
            is_below = 0 < rank(self.level) < rank(ceiling)
            return replace(self, ceiling=ceiling if is_unchanged or is_below else "")
        if earlier.stance == Stance.YES and rank(self.level) > rank(earlier.level or Level.BASIC):
            return replace(earlier, text=self.text or earlier.text, ceiling=self.level)
        return self
