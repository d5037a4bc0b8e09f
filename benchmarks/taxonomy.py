"""Measure how many of the skills that real postings name resolve to a bundled skill.

    python -m benchmarks.taxonomy SAMPLE.jsonl... [--misses]

Needs DATABASE_URL to name a prepared database. Each line of a sample has a posting's `file`, whose
name begins with its language, its `row`, and its `labels`. Never ask for a held-out sample's
misses.
"""

import argparse
import json
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4

import django
from django.db import transaction

from benchmarks.matching import print_row, share
from skillmemory.language.vocabulary import LANGUAGES

IT_FIELDS = {
    "cloud-and-devops",
    "data-and-ai",
    "databases",
    "games-and-embedded",
    "it-operations",
    "programming",
    "security",
    "software-practice",
    "web-and-mobile",
}
COLUMNS = ("Method", "Language", "Labels that resolve", "Counting each wording once")


@dataclass(frozen=True)
class Label:
    text: str
    language: str


def read_labels(path: Path) -> list[Label]:
    postings = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return [Label(text, posting["file"][:2]) for posting in postings for text in posting["labels"]]


def score(labels: Sequence[Label], misses: set[Label]) -> list[str]:
    wordings = {label.text.lower() for label in labels}
    missed = {label.text.lower() for label in labels if label in misses}
    return [
        share(sum(label not in misses for label in labels), len(labels)),
        share(len(wordings - missed), len(wordings)),
    ]


def report(paths: Sequence[Path], show_misses: bool) -> None:
    # These import models, so they must wait for Django.
    from accounts.models import User
    from skillmemory.taxonomy.bundle import read_bundle
    from skillmemory.taxonomy.identity import Identifier

    entries = read_bundle()
    outside_it = sum(entry.field not in IT_FIELDS for entry in entries)
    print(f"{len(entries)} skills with {sum(len(entry.labels) for entry in entries)} labels")
    print(f"Outside IT: {share(outside_it, len(entries))}")
    with transaction.atomic():
        newcomer = Identifier(User.objects.create_user(f"{uuid4().hex}@example.invalid"))
        for path in paths:
            labels = read_labels(path)
            print(f"\n{path.name}\n")
            print_row(COLUMNS)
            print_row(["---"] * len(COLUMNS))
            misses = find_misses(labels, newcomer.find)
            print_scores("Skill Memory", labels, misses)
            print_scores("Lexicon alone", labels, find_misses(labels, newcomer.lexicon.find))
            if show_misses:
                print("", *sorted(label.text for label in misses), sep="\n")
        transaction.set_rollback(True)


def find_misses(labels: Sequence[Label], find: Callable[[str], object]) -> set[Label]:
    return {label for label in set(labels) if not find(label.text)}


def print_scores(method: str, labels: Sequence[Label], misses: set[Label]) -> None:
    print_row([method, "All", *score(labels, misses)])
    for language in LANGUAGES:
        in_language = [label for label in labels if label.language == language]
        print_row([method, language, *score(in_language, misses)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("samples", type=Path, nargs="+")
    parser.add_argument("--misses", action="store_true", help="list what does not resolve")
    arguments = parser.parse_args()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup()
    report(arguments.samples, arguments.misses)


if __name__ == "__main__":
    main()
