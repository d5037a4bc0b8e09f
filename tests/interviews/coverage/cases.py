"""Read `cases.txt`, and ask a profile about a requirement the way that a posting would."""

from dataclasses import dataclass
from pathlib import Path

from interviews.coverage import Evidence, Profile
from interviews.cvs.reading import read_text
from skillmemory.language.wrappers import unwrap
from skillmemory.taxonomy.catalogue import bundled_lexicon

CASES = Path(__file__).with_suffix(".txt")


@dataclass(frozen=True)
class Case:
    cv: str
    covers: dict[str, bool]


def read_cases(path: Path = CASES) -> list[Case]:
    lines = path.read_text(encoding="utf-8").splitlines()
    rows = [line.split(" => ") for line in lines if line and not line.startswith("#")]
    return [
        Case(cv.replace("\\n", "\n"), {label[1:]: label[0] == "+" for label in labels.split("; ")})
        for cv, labels in rows
    ]


def profile_of(cv: str) -> Profile:
    read = read_text(cv)
    return Profile(read.text, read.resume, bundled_lexicon())


def ask(profile: Profile, requirement: str) -> Evidence:
    if found := bundled_lexicon().find(requirement):
        return profile.evidence_for(requirement, found.concept, found.level)
    reading = unwrap(requirement)
    return profile.evidence_for(reading.text, None, reading.level)
