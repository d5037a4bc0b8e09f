"""The person's roles, and which one each line of the CV sits under."""

from collections.abc import Sequence
from dataclasses import dataclass

from interviews.cvs.reading.schema import Record
from skillmemory.language.folding import label_key

_SHORTEST_DUTY = 12
_LONGEST_HEADER_EXTRA = 70


@dataclass(frozen=True, eq=False)
class Role:
    """Dates are ISO, to the year or the month. A current role has no end."""

    title: str
    employer: str
    start: str
    end: str
    duties: str
    is_paid: bool


def read_roles(resume: Record) -> list[Role]:
    return [
        Role(
            title=entry.get("position", ""),
            employer=entry.get("name") or entry.get("organization", ""),
            start=entry.get("startDate", ""),
            end=entry.get("endDate", ""),
            duties=" ".join([entry.get("summary", ""), *entry.get("highlights", ())]),
            is_paid=section == "work",
        )
        for section in ("work", "volunteer")
        for entry in resume.get(section, ())
    ]


class RoleTracker:
    """Follows the lines in order, since two roles may share a title, an employer or a duty."""

    def __init__(self, roles: Sequence[Role]) -> None:
        self._duties = {role: label_key(role.duties) for role in roles}
        self._headers = {role: (label_key(role.title), label_key(role.employer)) for role in roles}
        self._current: Role | None = None
        self._seen: set[Role] = set()

    def leave(self) -> None:
        self._current = None

    def starts_a_role(self, line: str, next_line: str) -> bool:
        unseen = (role for role in self._duties if role not in self._seen)
        return any(self._is_header(role, label_key(line), label_key(next_line)) for role in unseen)

    def role_of(self, line: str, next_line: str) -> Role | None:
        key, next_key = label_key(line), label_key(next_line)
        if self._current and key and key in self._duties[self._current]:
            return self._current
        by_freshness = sorted(self._duties, key=self._seen.__contains__)
        role = next((r for r in by_freshness if self._is_header(r, key, next_key)), None) or next(
            (r for r in by_freshness if len(key) >= _SHORTEST_DUTY and key in self._duties[r]), None
        )
        if role:
            self._current = role
            self._seen.add(role)
        return role

    def _is_header(self, role: Role, key: str, next_key: str) -> bool:
        parts = [part for part in self._headers[role] if part]
        if not any(part in key for part in parts):
            return False
        if len(key) > sum(map(len, parts)) + _LONGEST_HEADER_EXTRA + len(self._duties[role]):
            return False
        return role is self._current or all(part in key + next_key for part in parts)
