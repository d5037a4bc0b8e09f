"""Score gap finding on files of labelled cases.

    python -m benchmarks.gaps benchmarks/cases/gaps_held_out.jsonl

A case has a `cv`, a posting's `description`, and the names that must come out as `covered`, as
`gaps` (required, unless also in `preferred`), or as neither (`not_gaps`).
"""

import argparse
import json
import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import django

from benchmarks.extraction.compare import STOP_WORDS
from skillmemory.language.folding import words

MOST_EXTRA_WORDS = 3
MOST_UNLABELLED = 2
FALSELY_COVERED = "falsely covered"

Json = dict[str, Any]


def faults(case: Json, found: Sequence[Json]) -> list[str]:
    return [*_wrong_statuses(case, found), *_wrong_details(case, found)]


def _wrong_statuses(case: Json, found: Sequence[Json]) -> Iterator[str]:
    for label in case["covered"]:
        if _values("status", label, found) != {"covered"}:
            yield f"not covered: {label}"
    for label in case["gaps"]:
        statuses = _values("status", label, found)
        if statuses != {"gap"}:
            yield f"{FALSELY_COVERED if statuses else 'missed gap'}: {label}"
    for label in case["not_gaps"]:
        for status in _values("status", label, found) & {"covered", "gap"}:
            yield f"{FALSELY_COVERED if status == 'covered' else 'false gap'}: {label}"


def _wrong_details(case: Json, found: Sequence[Json]) -> Iterator[str]:
    for label in case["gaps"]:
        importance = "preferred" if label in case["preferred"] else "required"
        if _values("importance", label, found) - {importance}:
            yield f"not {importance}: {label}"
    for each in found:
        quoted = _bag(each["evidence"] or "")
        if each["status"] == "covered" and not (quoted and quoted <= _bag(case["cv"])):
            yield f"evidence is not from the CV: {each['text']}"
    labels = [_bag(label) for label in case["covered"] + case["gaps"] + case["not_gaps"]]
    unlabelled = [each for each in found if not any(bag <= _bag(each["text"]) for bag in labels)]
    if len(unlabelled) > MOST_UNLABELLED:
        yield "too many unlabelled requirements"


def _values(field: str, label: str, found: Sequence[Json]) -> set[str]:
    """From the requirements with just the label's words, or else with a few more."""
    wanted = _bag(label)
    holding = [(each[field], _bag(each["text"])) for each in found if wanted <= _bag(each["text"])]
    exact = {value for value, bag in holding if bag == wanted}
    return exact or {value for value, bag in holding if len(bag - wanted) <= MOST_EXTRA_WORDS}


def _bag(phrase: str) -> frozenset[str]:
    return frozenset(words(phrase)) - STOP_WORDS


def requirements_in(path: Path) -> Iterator[list[Json]]:
    """What `find_gaps` reports with the bundled taxonomy, which needs no database."""
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup()
    from interviews.management.commands.find_gaps import Command
    from interviews.postings.extraction import clean_posting, extract
    from interviews.postings.files import read_postings
    from skillmemory.taxonomy.catalogue import bundled_lexicon

    lexicon = bundled_lexicon()
    for row in read_postings(path.read_bytes(), path.name):
        found = extract(clean_posting(row.text), lexicon)
        yield Command().report(row, found, lexicon)["requirements"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path)
    path = parser.parse_args().cases
    cases = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    results = []
    for case, found in zip(cases, requirements_in(path), strict=True):
        results.append(faults(case, found))
        for fault in results[-1]:
            print(f"{case['kind']}: {fault}")
    right = results.count([])
    false = sum(fault.startswith(FALSELY_COVERED) for each in results for fault in each)
    print(
        f"{right} of {len(results)} right ({right / len(results):.0%}), {false} {FALSELY_COVERED}"
    )


if __name__ == "__main__":
    main()
