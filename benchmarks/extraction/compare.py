"""Compare requirement extraction with `skill-extractor`, for F1 and for speed.

    python -m benchmarks.extraction.compare DATA [--peer PEER_ENVIRONMENT/bin/python]

DATA holds `labelled/` and `postings/`; `docs/benchmarks.md` says where they come from. Each tool
runs in a fresh process on one and the same core, and its time includes starting up.
"""

import argparse
import csv
import json
import os
import resource
import subprocess
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from python_calamine import CalamineWorkbook

from skillmemory.language.folding import words

HERE = Path(__file__).parent
LEAST_OVERLAP = 0.5
STOP_WORDS = frozenset(
    words("a an and for in of on or the to with al con de del e el en la las los o para por y")
)
TEXT_COLUMNS = ("description", "descripcion", "contenido")

Phrases = list[list[str]]


@dataclass(frozen=True)
class Sample:
    name: str
    texts: list[str]
    labels: Phrases


def samples(data: Path) -> Iterator[Sample]:
    for name in ("skillspan_dev", "latam_dev"):
        rows = _json_lines(data / "labelled" / f"{name}.jsonl")
        yield Sample(name, [row["description"] for row in rows], [row["labels"] for row in rows])
    for path in sorted((HERE / "samples").glob("*.jsonl")):
        rows = _json_lines(path)
        texts = [_postings(data / "postings" / row["file"])[row["row"]] for row in rows]
        yield Sample(path.stem, texts, [row["labels"] for row in rows])


def _json_lines(path: Path) -> list[Any]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


@cache
def _postings(path: Path) -> list[str]:
    rows: Sequence[Sequence[object]]
    if path.suffix == ".xlsx":
        rows = CalamineWorkbook.from_path(path).get_sheet_by_index(0).to_python()
    else:
        with path.open(encoding="utf-8", errors="replace", newline="") as file:
            rows = list(filter(None, csv.reader(file)))
    column = next(rows[0].index(name) for name in TEXT_COLUMNS if name in rows[0])
    return [str(row[column]) for row in rows[1:]]


def run(command: Sequence[str], texts: Sequence[str]) -> tuple[Phrases, float]:
    """A tool's skills for each text, and the processor seconds that it took."""
    before = _children_seconds()
    output = subprocess.check_output(command, input=json.dumps(texts), text=True)
    return json.loads(output), _children_seconds() - before


def _children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def f1(labels: Phrases, found: Phrases) -> float:
    """Micro F1. Phrases pair one to one, best first, when they share half their words."""
    pairs = [(_distinct(gold), _distinct(ours)) for gold, ours in zip(labels, found, strict=True)]
    hits = sum(_matches(gold, ours) for gold, ours in pairs)
    return 2 * hits / sum(len(gold) + len(ours) for gold, ours in pairs)


def _distinct(phrases: Sequence[str]) -> list[frozenset[str]]:
    bags = (frozenset(words(phrase)) - STOP_WORDS for phrase in phrases)
    return list(dict.fromkeys(filter(None, bags)))


def _matches(gold: Sequence[frozenset[str]], found: Sequence[frozenset[str]]) -> int:
    overlaps = [(2 * len(g & f) / (len(g) + len(f)), g, f) for g in gold for f in found]
    paired: dict[frozenset[str], frozenset[str]] = {}
    for overlap, label, phrase in sorted(overlaps, key=lambda each: -each[0]):
        if overlap >= LEAST_OVERLAP and label not in paired and phrase not in paired.values():
            paired[label] = phrase
    return len(paired)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--peer", help="a Python that has skill-extractor")
    options = parser.parse_args()
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

    print("| Sample | Postings | Our F1 | Peer's F1 | Our seconds | Peer's seconds | Speed |")
    print("|---|---|---|---|---|---|---|")
    for sample in samples(options.data):
        ours, our_time = run([sys.executable, "-m", "benchmarks.extraction.ours"], sample.texts)
        scores, times = [f"{f1(sample.labels, ours):.3f}", ""], [f"{our_time:.1f}", "", ""]
        if options.peer:
            peers, peer_time = run([options.peer, str(HERE / "peer.py")], sample.texts)
            scores[1] = f"{f1(sample.labels, peers):.3f}"
            times[1:] = f"{peer_time:.1f}", f"{peer_time / our_time:.1f}×"
        print(
            "|", " | ".join([sample.name, str(len(sample.texts)), *scores, *times]), "|", flush=True
        )


if __name__ == "__main__":
    main()
