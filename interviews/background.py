"""What jobs are held against: a person's CV and memory, either the samples or their own."""

from dataclasses import dataclass
from functools import cached_property

from accounts.models import User
from interviews.cvs.access import current_cv
from interviews.cvs.models import CV
from skillmemory.carrying import Carrier
from skillmemory.models import Answer
from skillmemory.recall import answers_by_skill


@dataclass(frozen=True)
class Background:
    """Each part is read once, so make a new one after a write."""

    owner: User
    is_sample: bool

    @cached_property
    def cv(self) -> CV | None:
        return current_cv(self.owner, is_sample=self.is_sample)

    @cached_property
    def carrier(self) -> Carrier:
        return Carrier(self.memory)

    @cached_property
    def memory(self) -> dict[int, Answer]:
        """By skill id."""
        return answers_by_skill(self.owner, is_sample=self.is_sample)
