"""Play whole job searches through the site, and count the questions that were worth asking.

    python -m benchmarks.searches FOLDER [--data DATA] [--list]

`docs/benchmarks.md` gives the method and the files' format.
"""

import argparse
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from benchmarks.extraction.compare import LEAST_OVERLAP, STOP_WORDS
from benchmarks.labelled_searches import Json, read_searches
from benchmarks.running_site import Person, running_site, wait_until
from skillmemory.language.folding import words

QUESTIONS = ("useful", "needless", "repeat", "junk")
FAULTS = ("needless", "repeat", "junk", "must missed", "doubtful pre-fill", "wrong offer")
# Each column counts the first verdicts, out of the second.
COLUMNS = {
    **{verdict.capitalize(): ((verdict,), QUESTIONS) for verdict in QUESTIONS},
    "Must-haves raised": (("must raised",), ("must raised", "must missed")),
    "All gaps raised": (
        ("must raised", "fair raised"),
        ("must raised", "fair raised", "must missed", "fair missed"),
    ),
    "Doubtful pre-fills": (("doubtful pre-fill",), ("doubtful pre-fill", "pre-fill")),
    "Wrong offers": (("wrong offer",), ("wrong offer", "offer")),
}


@dataclass(frozen=True)
class Label:
    need: str
    concept: str
    phrases: list[str]

    def fit(self, wording: str) -> float:
        """Dice overlap with its nearest phrase. A wording that is part of one always fits."""
        asked, best = _stems(wording), 0.0
        for phrase in map(_stems, self.phrases):
            if shared := asked & phrase:
                overlap = 2 * len(shared) / (len(asked) + len(phrase))
                best = max(best, overlap, LEAST_OVERLAP if shared == asked else 0)
        return best


@dataclass(frozen=True)
class Finding:
    verdict: str
    job: int
    subject: str


def _bag(text: str) -> set[str]:
    return set(words(text)) - STOP_WORDS


def _stems(text: str) -> set[str]:
    return {word.removesuffix("s").removesuffix("e") for word in _bag(text)}


def meant_by(wording: str, labels: Iterable[Label]) -> list[str]:
    """The concepts of the labels that fit best, if they fit at all."""
    fits = [(label.concept, label.fit(wording)) for label in labels]
    needed = max([LEAST_OVERLAP, *(fit for _, fit in fits)])
    return [concept for concept, fit in fits if fit == needed]


class Seeker:
    """Adds one job at a time, and says yes to every question that is not pre-filled."""

    def __init__(self, person: Person, search: Json) -> None:
        self.person, self.cv, self.in_cv = person, search["cv"], search["concepts"]
        self.findings: list[Finding] = []
        self.first_asked: dict[str, str] = {}
        # Every answer has a text of its own, so a pre-fill gives away where it came from.
        self.answered: dict[str, tuple[str, list[str]]] = {}
        person.upload("/cvs", "cv.txt", self.cv.encode())

    def apply_for(self, job: int, posting: Json) -> None:
        labels = [Label(need, concept, phrases) for need, concept, *phrases in posting["items"]]
        interview = self._interview(posting)
        raised = set()
        for condition in interview.get("conditions", []):
            if not condition["met"]:
                raised.update(meant_by(condition["text"], labels))
        for question in interview["questions"]:
            concepts = meant_by(question["wording"], labels) or meant_by(question["skill"], labels)
            if not question.get("likely"):
                raised.update(concepts)
                for wording in question.get("other_wordings", []):
                    raised.update(meant_by(wording, labels))
            if not question["prefill"]:
                self._note(job, *self._judge(question, concepts))
                self._answer(question, concepts)
            elif concepts:
                self._note(job, *self._judge_prefill(question, concepts))
        # A concept that is labelled twice is a must-have if either label says so.
        labels.sort(key=lambda label: label.need == "must")
        for concept, label in {label.concept: label for label in labels}.items():
            if self.in_cv[concept] == "absent":
                outcome = "raised" if concept in raised else "missed"
                self._note(job, f"{label.need} {outcome}", label.phrases[0])

    def _note(self, job: int, verdict: str, subject: str) -> None:
        self.findings.append(Finding(verdict, job, subject))

    def _interview(self, posting: Json) -> Json:
        call = self.person.call
        fields = {"title": posting["title"], "text": posting["description"]}
        chosen = {"posting_ids": [call("POST", "/postings", json=fields)["id"]]}
        interview: Json = call("POST", "/interviews", json=chosen)

        def is_ready() -> bool:
            interview.update(call("GET", f"/interviews/{interview['id']}"))
            return interview["status"] != "pending" and not interview.get("is_under_review")

        wait_until(is_ready, pause=0.3)
        return interview

    def _judge(self, question: Json, concepts: list[str]) -> tuple[str, str]:
        wording = question["wording"]
        standing = self.in_cv[concepts[0]] if concepts else None
        if offer := question.get("likely"):
            quoted = _bag(offer["evidence"])
            is_founded = quoted and quoted <= _bag(self.cv) and standing not in (None, "absent")
            return "offer" if is_founded else "wrong offer", wording
        if standing is None:
            return "junk", wording
        if standing == "shown":
            return "needless", wording
        if earlier := self.first_asked.get(concepts[0]):
            return "repeat", f"{wording}, after {earlier}"
        return "useful", wording

    def _judge_prefill(self, question: Json, concepts: list[str]) -> tuple[str, str]:
        source, its_concepts = self.answered.get(question["prefill"]["text"], ("", []))
        verdict = "doubtful pre-fill" if set(concepts).isdisjoint(its_concepts) else "pre-fill"
        return verdict, f"{question['wording']}, from {source}"

    def _answer(self, question: Json, concepts: list[str]) -> None:
        text = f"Story {len(self.answered)}."
        self.answered[text] = question["wording"], concepts
        if concepts:
            self.first_asked.setdefault(concepts[0], question["wording"])
        answer = {"stance": "yes", "text": text}
        self.person.call("PUT", f"/questions/{question['id']}/answer", json=answer)


def print_row(name: str, findings: Iterable[Finding]) -> None:
    counts = Counter(finding.verdict for finding in findings)
    cells = [name]
    for column in COLUMNS.values():
        part, whole = (sum(counts[verdict] for verdict in verdicts) for verdicts in column)
        cells.append(f"{part} of {whole} ({part / whole:.1%})" if whole else "none")
    print("|", " | ".join(cells), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--list", action="store_true", help="name each waste and each miss")
    parser.add_argument("--data", type=Path, default=Path(), help="holds `postings/`, for ours")
    options = parser.parse_args()
    if not (searches := read_searches(options.folder, options.data)):
        parser.error(f"There is no .json file in {options.folder}.")
    results = {}
    with running_site() as site:
        print("| Search |", " | ".join(COLUMNS), "|\n|" + "---|" * (len(COLUMNS) + 1))
        for name, search in searches.items():
            seeker = Seeker(site.newcomer(), search)
            for job, posting in enumerate(search["postings"], start=1):
                seeker.apply_for(job, posting)
            results[name] = seeker.findings
            print_row(name, seeker.findings)
    print_row("All", (finding for findings in results.values() for finding in findings))
    if options.list:
        for name, findings in results.items():
            for each in findings:
                if each.verdict in FAULTS:
                    print(f"{name}, job {each.job}: {each.verdict}: {each.subject}")


if __name__ == "__main__":
    main()
