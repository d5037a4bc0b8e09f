"""Give one reader many mutated files, and keep a file for each kind of fault."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from tests.fuzzing.cage import Cage, Caps, Outcome
from tests.fuzzing.mutations import Mutator

READ = "tests.fuzzing.readers:read"
_WARMING_UP = Caps(seconds=120, megabytes=4096)


@dataclass
class Campaign:
    cage: Cage
    caps: Caps
    reader: str
    seeds: list[tuple[str, bytes]]
    folder: Path
    function: str = READ
    inputs: int = 0
    refused: int = 0
    seconds: float = 0
    slowest: float = 0
    findings: dict[str, Path] = field(default_factory=dict)

    def warm_up(self):
        """Dictionaries load on first use, which no input should be blamed for."""
        for seed in self.seeds[2::-1]:
            outcome = self.cage.call(_WARMING_UP, self.function, self.reader, *seed)
            assert not outcome.fault, outcome.details
        assert not outcome.result, "The first seed must be read."

    def mutate(self, random_seed, number):
        """The same arguments give the same file."""
        mutator = Mutator(f"{self.reader} {random_seed} {number}")
        name, data = mutator.pick(self.seeds)
        self.give(name, mutator.file(data))

    def give(self, name, data) -> Outcome:
        if self.cage.is_cold:
            self.warm_up()
        outcome = self.cage.call(self.caps, self.function, self.reader, name, data)
        self.inputs += 1
        self.refused += bool(outcome.result)
        self.seconds += outcome.seconds
        self.slowest = max(self.slowest, outcome.seconds)
        if outcome.fault and outcome.fault not in self.findings:
            self._keep(outcome, Path(name).suffix, data)
        return outcome

    def _keep(self, outcome, suffix, data):
        stem = re.sub(r"\W+", "-", f"{self.reader} {outcome.fault}")
        self.findings[outcome.fault] = path = self.folder / f"{stem}{suffix}"
        path.write_bytes(data)
        (self.folder / f"{stem}.log").write_text(outcome.details)

    def __str__(self):
        return (
            f"{self.reader}: {self.inputs} inputs, {self.refused} refused, "
            f"{len(self.findings)} faults, {self.seconds:.0f} s, the slowest {self.slowest:.1f} s"
        )
