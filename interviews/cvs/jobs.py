"""The jobs that a CV lists, and which of memory's roles each one is."""

from collections.abc import Iterable
from dataclasses import dataclass

from interviews.cvs.reading.schema import Record
from skillmemory.language.folding import label_key
from skillmemory.models import Role

_EMPLOYER_FIELDS = {"work": "name", "volunteer": "organization"}


@dataclass(frozen=True)
class Job:
    title: str
    employer: str
    start: str
    end: str

    def closest(self, roles: Iterable[Role]) -> Role | None:
        """Not always an exact match, because another CV may since have reworded the role."""
        return max(filter(self.likeness, roles), key=self.likeness, default=None)

    def likeness(self, role: Role) -> int:
        pairs = (
            (label_key(self.title), label_key(role.title)),
            (label_key(self.employer), label_key(role.employer_name)),
            (self.start[:4], role.start[:4]),
            (self.start, role.start),
        )
        agreeing = [ours for ours, theirs in pairs if ours == theirs]
        return len(agreeing) if any(agreeing) else 0


def jobs_in(resume: Record) -> dict[tuple[str, int], Job]:
    return {
        (section, index): job
        for section in _EMPLOYER_FIELDS
        for index, entry in enumerate(resume.get(section, ()))
        if (job := job_in(section, entry))
    }


def job_in(section: str, entry: Record) -> Job | None:
    if section not in _EMPLOYER_FIELDS:
        return None
    title, employer = entry.get("position", ""), entry.get(_EMPLOYER_FIELDS[section], "")
    if not (title or employer):
        return None
    return Job(title, employer, entry.get("startDate", ""), entry.get("endDate", ""))
