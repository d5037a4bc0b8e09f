"""How often the right memory comes first, and how often nothing does when nothing should."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import nullcontext
from importlib.util import find_spec

from benchmarks.matching import print_row, share
from benchmarks.recall import cases
from benchmarks.recall.cases import Person, Query, merit, read_people, store
from benchmarks.recall.fitting import calibrate
from benchmarks.recall.peer import Mem0, running_mem0
from skillmemory.retrieval.recalling import recall

THRESHOLDS = [step / 100 for step in range(10, 80)]

Outcomes = Sequence[tuple[Query, str | None]]
Rankings = Sequence[tuple[Query, list[tuple[str, float]]]]


def report() -> None:
    """Beside Mem0, if it is installed."""
    with running_mem0() if find_spec("mem0") else nullcontext() as mem0:
        threshold = None
        for path in (cases.DEVELOPMENT, cases.HELD_OUT):
            people = read_people(path)
            systems: dict[str, Outcomes] = {"Skill Memory": list(_outcomes(people))}
            if mem0:
                theirs = list(_rankings(mem0, people))
                threshold = threshold or _best_threshold(theirs)
                systems[f"Mem0 at {threshold}"] = _cut(theirs, threshold)
            _table(path.name, systems)


def report_fit() -> None:
    paths = (cases.DEVELOPMENT, cases.MORE_TRADES, cases.RETOLD)
    people = [person for path in paths for person in read_people(path)]
    _table("Each person, with weights fitted on the others", {"Skill Memory": calibrate(people)})


def _outcomes(people: Sequence[Person]) -> Iterator[tuple[Query, str | None]]:
    for person in people:
        owner, labels = store(person.answers)
        for query in person.queries:
            found = recall(owner, query.text, limit=1)
            yield query, next((labels[r.answer.pk] if r.answer else r.layer for r in found), None)


def _rankings(
    mem0: Mem0, people: Sequence[Person]
) -> Iterator[tuple[Query, list[tuple[str, float]]]]:
    for person in people:
        user = mem0.store(person.answers)
        for query in person.queries:
            yield query, mem0.ranked(user, query.text)


def _best_threshold(rankings: Rankings) -> float:
    return max(THRESHOLDS, key=lambda threshold: merit(_cut(rankings, threshold)))


def _cut(rankings: Rankings, threshold: float) -> Outcomes:
    return [
        (query, next((label for label, cosine in ranked if cosine >= threshold), None))
        for query, ranked in rankings
    ]


def _table(title: str, systems: Mapping[str, Outcomes]) -> None:
    print(f"\n{title}\n")
    print_row(["Queries", *systems])
    print_row(["---"] * (len(systems) + 1))
    queries = [query for query, _ in next(iter(systems.values()))]
    for heading, side in (("Right memory first", True), ("Nothing returned", False)):
        kinds = list(dict.fromkeys(query.kind for query in queries if bool(query.right) == side))
        for name, group in {f"**{heading}**": kinds, **{kind: [kind] for kind in kinds}}.items():
            print_row([name, *(_rate(outcomes, group) for outcomes in systems.values())])
    print_row(["Answerable, but a wrong memory first", *map(_wrong, systems.values())])


def _rate(outcomes: Outcomes, kinds: Sequence[str]) -> str:
    verdicts = [query.is_met_by(first) for query, first in outcomes if query.kind in kinds]
    return share(sum(verdicts), len(verdicts))


def _wrong(outcomes: Outcomes) -> str:
    verdicts = [first not in (None, *query.right) for query, first in outcomes if query.right]
    return share(sum(verdicts), len(verdicts))
