"""Score the skill matcher on labelled pairs, beside a lower-case look-up and vectors alone.

    python -m benchmarks.matching PAIRS.tsv...

Needs DATABASE_URL to name a prepared database. Each file has the columns `remembered`, `wanted`,
`expected` (same or different) and `kind`. Only totals are printed, so a held-out file stays unseen.
"""

import argparse
import csv
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import django

from skillmemory.language.embedder import embed

SUGGESTING_COSINE = 0.62
PREFILLING_COSINES = (0.80, 0.95)
COLUMNS = ("Pairs", "Method", "Pre-filled", "Or suggested", "Wrong pre-fills", "Noise")

Method = Callable[[str, str], str]


@dataclass(frozen=True)
class Pair:
    remembered: str
    wanted: str
    expected: str
    kind: str


def read_labelled(path: Path) -> list[Pair]:
    with path.open(encoding="utf-8", newline="") as file:
        return [Pair(**row) for row in csv.DictReader(file, delimiter="\t")]


def lower_case(remembered: str, wanted: str) -> str:
    return "same" if remembered.strip().lower() == wanted.strip().lower() else "different"


def vectors_alone(threshold: float, remembered: str, wanted: str) -> str:
    closeness = cosine(remembered, wanted)
    if closeness >= threshold:
        return "same"
    return "related" if closeness >= SUGGESTING_COSINE else "different"


@cache
def cosine(remembered: str, wanted: str) -> float:
    first, second = embed([remembered.lower(), wanted.lower()])
    return float(first @ second)


def score(pairs: Sequence[Pair], method: Method) -> list[str]:
    verdicts = {pair: method(pair.remembered, pair.wanted) for pair in pairs}
    same = [verdicts[pair] for pair in pairs if pair.expected == "same"]
    different = [verdicts[pair] for pair in pairs if pair.expected != "same"]
    unrelated = [verdicts[pair] for pair in pairs if pair.kind == "unrelated"]
    return [
        share(same.count("same"), len(same)),
        share(len(same) - same.count("different"), len(same)),
        f"{different.count('same')} of {len(different)}",
        f"{unrelated.count('related')} of {len(unrelated)}",
    ]


def share(count: int, total: int) -> str:
    return f"{count / total:.1%} of {total}" if total else "none"


def report(paths: Sequence[Path]) -> None:
    # These import models, so they must wait for Django.
    from skillmemory.taxonomy.catalogue import current_lexicon
    from skillmemory.taxonomy.matching import compare

    methods: dict[str, Method] = {
        "Skill Memory": cache(lambda *terms: compare(*terms).verdict),
        "Lower-case look-up": lower_case,
        **{f"Vectors, cosine {at:.2f}": partial(vectors_alone, at) for at in PREFILLING_COSINES},
    }
    find = current_lexicon().find
    for path in paths:
        pairs = read_labelled(path)
        outside = [pair for pair in pairs if not (find(pair.remembered) and find(pair.wanted))]
        print(f"\n{path.name}\n")
        print_row(COLUMNS)
        print_row(["---"] * len(COLUMNS))
        for group, members in (("All", pairs), ("A side outside the taxonomy", outside)):
            for name, method in methods.items():
                print_row([group, name, *score(members, method)])


def print_row(cells: Sequence[str]) -> None:
    print("|", " | ".join(cells), "|")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", type=Path, nargs="+")
    paths = parser.parse_args().pairs
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup()
    report(paths)


if __name__ == "__main__":
    main()
