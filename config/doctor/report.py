"""What a check finds, and how it is printed."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from config.local.messages import counted, first_line


class Level(StrEnum):
    OK = "ok"
    NOTE = "note"
    PROBLEM = "PROBLEM"


@dataclass(frozen=True)
class Finding:
    level: Level
    text: str
    fix: str = ""


Findings = Iterator[Finding]


def ok(text: str) -> Finding:
    return Finding(Level.OK, text)


def note(text: str, fix: str = "") -> Finding:
    """Worth knowing, but nothing is broken."""
    return Finding(Level.NOTE, text, fix)


def problem(text: str, fix: str = "") -> Finding:
    return Finding(Level.PROBLEM, text, fix)


class Report:
    def __init__(self) -> None:
        self._counts: Counter[Level] = Counter()

    @property
    def problems(self) -> int:
        return self._counts[Level.PROBLEM]

    def add(self, topic: str, findings: Findings) -> bool:
        """Run a check, and return whether it found no problem. One that fails stops no other."""
        before = self.problems
        try:
            for finding in findings:
                self._print(topic, finding)
        except Exception as error:
            self._print(topic, problem(f"It could not be checked: {first_line(error)}."))
        return self.problems == before

    def summary(self) -> str:
        found = counted(self.problems, "problem") if self.problems else "No problems"
        return f"{found}, {counted(self._counts[Level.NOTE], 'note')}."

    def _print(self, topic: str, finding: Finding) -> None:
        self._counts[finding.level] += 1
        print(f"{finding.level:8} {topic}: {finding.text}", flush=True)
        if finding.fix:
            print(f"{'':8} Fix: {finding.fix}", flush=True)
