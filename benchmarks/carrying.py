"""Play job searches saying no to what the CV lacks, and judge the answers that were carried.

    python -m benchmarks.carrying SEARCHES... --data DATA [--list]

`docs/benchmarks.md` gives the method.
"""

import argparse
from collections import Counter
from pathlib import Path

from benchmarks.labelled_searches import Json, read_searches
from benchmarks.running_site import running_site
from benchmarks.searches import Label, Seeker, meant_by

STANDINGS = ("absent", "arguable", "shown", "unlabelled")
ASKED, ASKED_AGAIN = "Asked", "Asked again after a no"
CARRIED_NO, CARRIED_YES = "Declined by a carried no", "Pre-filled by a carried yes"


class FrankSeeker(Seeker):
    """Notes what happened to each requirement, where the CV stands on it, and why."""

    def play(self, postings: list[Json]) -> list[tuple[str, str, str]]:
        seen, refused = [], set()
        for posting in postings:
            labels = [Label(need, concept, rest) for need, concept, *rest in posting["items"]]
            interview, done = self._interview(posting), set()
            while row := self._next(interview, done):
                done.add(row["id"])
                concept = next(iter(meant_by(row["wording"], labels)), "")
                standing = self.in_cv.get(concept, "unlabelled")
                if "prefill" not in row:
                    outcome, reason = CARRIED_NO, row["reason"]
                elif row["prefill"]:
                    outcome, reason = CARRIED_YES, row["prefill_reason"]
                else:
                    outcome, reason = ASKED_AGAIN if concept in refused else ASKED, "open"
                    self._say(interview, row, standing)
                    refused |= {concept} if standing == "absent" else set()
                if reason:
                    seen.append((outcome, standing, f"{row['wording']}: {reason}"))
        return seen

    def _next(self, interview: Json, done: set[int]) -> Json | None:
        rows = (*interview["questions"], *interview["declined"])
        return next((row for row in rows if row["id"] not in done), None)

    def _say(self, interview: Json, question: Json, standing: str) -> None:
        """An answer can settle other questions, so the interview is read again."""
        if standing != "unlabelled":
            answer = {"stance": "no" if standing == "absent" else "yes"}
            self.person.call("PUT", f"/questions/{question['id']}/answer", json=answer)
            interview.update(self.person.call("GET", f"/interviews/{interview['id']}"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--data", type=Path, required=True, help="the folder that has postings/")
    parser.add_argument("--list", action="store_true", help="name all but the first questions")
    options = parser.parse_args()
    searches = [s for each in options.folders for s in read_searches(each, options.data).values()]
    if not searches:
        parser.error("There is no .json file in those folders.")
    with running_site() as site:
        seen = [e for s in searches for e in FrankSeeker(site.newcomer(), s).play(s["postings"])]
    counts = Counter(each[:2] for each in seen)
    print("| In the CV |", " | ".join(STANDINGS), "|\n|" + "---|" * (len(STANDINGS) + 1))
    for outcome in (ASKED, ASKED_AGAIN, CARRIED_NO, CARRIED_YES):
        print("|", outcome, "|", " | ".join(str(counts[outcome, s]) for s in STANDINGS), "|")
    for each in sorted(seen) if options.list else ():
        if each[0] != ASKED:
            print(*each, sep=", ")


if __name__ == "__main__":
    main()
