"""The jobs that a CV lists, and which of memory's roles each one is."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass

from interviews.cvs.models import CV
from interviews.cvs.reading.schema import Record
from skillmemory.language.folding import label_key
from skillmemory.models import Role
from skillmemory.roles import correct_role, drop_unused_roles, role_for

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
        if (job := _job_in(section, entry))
    }


def relink_roles(cv: CV, before: Record) -> None:
    """Bring memory's roles into line with a CV that was `before`."""
    held = list(cv.roles.select_related("employer"))
    roles = {job: job.closest(held) for job in jobs_in(before).values()}
    jobs = list(jobs_in(cv.resume).values())
    gone, added = roles.keys() - jobs, set(jobs) - roles.keys()
    # One change touches one entry, so a job that takes another's place is a correction of it.
    if len(gone) == len(added) == 1:
        role, job = roles.pop(gone.pop()), added.pop()
        if role and role not in roles.values() and not _is_another_job(job, role):
            correct_role(role, **asdict(job))
            roles[job] = role
    cv.roles.set(
        roles.get(job) or role_for(cv.owner, **asdict(job), is_sample=cv.is_sample) for job in jobs
    )
    drop_unused_roles(cv.owner)


def _is_another_job(job: Job, role: Role) -> bool:
    """Typing over a whole entry in a copy must not rewrite the job that the original lists."""
    return not job.likeness(role) and role.cvs.count() > 1


def _job_in(section: str, entry: Record) -> Job | None:
    if section not in _EMPLOYER_FIELDS:
        return None
    title, employer = entry.get("position", ""), entry.get(_EMPLOYER_FIELDS[section], "")
    if not (title or employer):
        return None
    return Job(title, employer, entry.get("startDate", ""), entry.get("endDate", ""))
