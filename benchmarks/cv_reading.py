"""Score the CV readers against the data that sample CVs were rendered from.

    python -m benchmarks.cv_reading FOLDER

A PDF or DOCX is scored if its folder holds a JSON Resume or Reactive Resume file of the same name,
a `ground_truth.json` or `truth.jsonl` that lists it, or a RenderCV YAML file. The others are only
read.
"""

import argparse
import json
import os
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from interviews.cvs.reading import UnreadableCV, read_file
from skillmemory.language.folding import label_key

Role = tuple[str, str, str]


@dataclass(frozen=True)
class Truth:
    name: str
    roles: list[Role]


def role(employer: str, title: str, start: object) -> Role:
    digits = "".join(character if character.isdigit() else " " for character in str(start))
    year = next((number for number in digits.split() if len(number) == 4), "")
    return label_key(employer), label_key(title), year


def roles_of(entries: list[dict[str, Any]], employer: str, title: str, start: str) -> list[Role]:
    return [role(e.get(employer, ""), e.get(title, ""), e.get(start, "")) for e in entries]


def from_resume(resume: dict[str, Any]) -> Truth:
    name = resume.get("basics", {}).get("name", "")
    if "sections" in resume:
        items = resume["sections"]["experience"]["items"]
        return Truth(name, roles_of(items, "company", "position", "date"))
    return Truth(name, roles_of(resume.get("work", []), "name", "position", "startDate"))


def find_truth(path: Path) -> Truth | None:
    if (sibling := path.with_suffix(".json")).exists():
        return from_resume(json.loads(sibling.read_bytes()))
    if (listing := path.with_name("ground_truth.json")).exists():
        for person in json.loads(listing.read_bytes())["candidates"]:
            if person["source_file"] == path.name:
                roles = roles_of(person["experience"], "company", "role", "start_year")
                return Truth(person["name"], roles)
    if (listing := path.with_name("truth.jsonl")).exists():
        for person in map(json.loads, listing.read_bytes().splitlines()):
            if person["file"] == path.name:
                return Truth(person["name"], [role(*each) for each in person["roles"]])
    if source := next(path.parent.glob("*.yaml"), None):
        cv = yaml.safe_load(source.read_bytes())["cv"]
        roles = roles_of(cv["sections"]["experience"], "company", "position", "start_date")
        return Truth(cv["name"], roles)
    return None


def score(path: Path) -> Counter[str]:
    started = time.perf_counter()
    try:
        found = from_resume(read_file(path.read_bytes(), path.name).resume)
    except UnreadableCV as error:
        print(f"{path.name}: unreadable ({error.code})")
        found = Truth("", [])
    seconds = time.perf_counter() - started
    truth = find_truth(path)
    if truth is None:
        print(f"{path.name}: {found.name!r}, {len(found.roles)} roles, not scored, {seconds:.2f} s")
        return Counter()
    right = (Counter(found.roles) & Counter(truth.roles)).total()
    print(f"{path.name}: {found.name!r}, {right} of {len(truth.roles)} roles, {seconds:.2f} s")
    return Counter(
        cvs=1,
        names=int(label_key(found.name) == label_key(truth.name)),
        roles=len(truth.roles),
        right=right,
        wrong=len(found.roles) - right,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Score the CV readers on a folder of samples.")
    parser.add_argument("folder", type=Path)
    paths = sorted(parser.parse_args().folder.rglob("*"))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        scores = pool.map(score, (path for path in paths if path.suffix in (".pdf", ".docx")))
        total = sum(scores, Counter[str]())
    print(f"\nNames: {total['names']} of {total['cvs']}")
    print(
        f"Roles with the right employer, title and start year: {total['right']} of {total['roles']}"
    )
    print(f"Roles that are wrong or invented: {total['wrong']}")


if __name__ == "__main__":
    main()
