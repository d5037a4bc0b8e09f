"""Read labelled job searches. Ours point at real postings by file and row, and hold no copy."""

import csv
import json
from functools import cache
from pathlib import Path
from typing import Any

OURS = Path(__file__).parent / "searches_data"

Json = dict[str, Any]


def read_searches(folder: Path, data: Path) -> dict[str, Json]:
    """By name. Each has a `cv`, its `concepts`, and `postings` with a title, text and `items`."""
    searches = {path.stem: json.loads(path.read_bytes()) for path in sorted(folder.glob("*.json"))}
    for posting in (each for search in searches.values() for each in search["postings"]):
        if "file" in posting:
            row = _rows(data / "postings" / posting["file"])[posting["row"]]
            posting |= {"title": row["title"], "description": row["description"]}
    return searches


@cache
def _rows(path: Path) -> list[Json]:
    with path.open(encoding="utf-8", errors="replace", newline="") as file:
        return list(map(json.loads, file) if path.suffix == ".jsonl" else csv.DictReader(file))
