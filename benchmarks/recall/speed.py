"""How long it takes to look up a posting's gaps, and to recall."""

import gc
import json
import random
import time
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import _lru_cache_wrapper, partial
from itertools import cycle
from statistics import fmean, median
from typing import Any

from django.db import connections
from django.db.backends.base.base import BaseDatabaseWrapper

from accounts.models import User
from benchmarks.matching import print_row
from benchmarks.recall import cases
from benchmarks.recall.cases import Said, read_people, store
from benchmarks.recall.databases import ANSWERS_EACH, fill_to, scratch_copy, use
from benchmarks.recall.peer import running_mem0
from skillmemory.language.wrappers import readings
from skillmemory.models import Answer
from skillmemory.recall import answers_by_skill
from skillmemory.retrieval.recalling import recall
from skillmemory.taxonomy import identity
from skillmemory.taxonomy.catalogue import current_lexicon
from skillmemory.taxonomy.identity import Identifier

POSTINGS = (
    cases.FOLDER / "named_skills_development.jsonl",
    cases.FOLDER.parent / "extraction" / "samples" / "spanish_steering.jsonl",
)
GAPS = 20
ROUNDS = 15
SMALL, LARGE = 100_000, 1_000_000
# A cache that holds no more than this holds a model or an index, which a running process keeps.
_FIXTURE = 8

Trial = Callable[[int], object]


def report() -> None:
    owner, answers = _person()
    gaps = _gaps()
    with running_mem0() as mem0:
        user = mem0.store(answers)
        trials: dict[str, Trial] = {
            "Mem0": lambda n: [mem0.first(user, gap, threshold=0.4) for gap in gaps[n]],
            "Wordings": lambda n: _look_up(owner, gaps[n]),
            "Skills identified earlier": lambda n: answers_by_skill(owner),
        }
        cold = _medians(trials, _text_caches())
        # As in a process that has read other postings, and so has parsed some of the taxonomy.
        _look_up(owner, sorted(set(_wordings()).difference(*gaps)))
        unseen = _medians(trials, [readings, identity._embedded])
    asked = [wording for some in gaps for wording in some]
    unlisted = fmean(not current_lexicon().find(wording) for wording in asked)
    print(f"\n{GAPS} gaps among {ANSWERS_EACH} answers; {unlisted:.0%} match no label\n")
    print_row(["Look-up", "Every cache emptied", "Only the wordings' caches emptied"])
    print_row(["---"] * 3)
    for name in trials:
        print_row(
            [name, *(f"{t[name]:.0f} ms ({t['Mem0'] / t[name]:.1f}x)" for t in (cold, unseen))]
        )


def report_scale() -> None:
    owner, _ = _person()
    gaps = _gaps()
    requests = [query.text for query in read_people(cases.DEVELOPMENT)[1].queries[::2]]
    recall(owner, requests[0])
    fill_to(SMALL)
    small = connections["default"]
    with scratch_copy() as large:
        fill_to(LARGE)
        print(f"\n{Answer.objects.count():,} answers\n")
        print_row(["Task", f"{SMALL:,}", f"{LARGE:,}", "Ratio"])
        print_row(["---"] * 4)
        tasks: dict[str, Trial] = {
            f"Look up {GAPS} gaps": lambda n: _look_up(owner, gaps[n]),
            "Recall": lambda n: recall(owner, requests[n]),
        }
        for name, task in tasks.items():
            trials = {"small": partial(_in, small, task), "large": partial(_in, large, task)}
            few, many = _medians(trials, _text_caches()).values()
            print_row([name, f"{few:.1f} ms", f"{many:.1f} ms", f"{many / few:.2f}"])


def _look_up(owner: User, wordings: Sequence[str]) -> list[Answer | None]:
    identifier, memory = Identifier(owner), answers_by_skill(owner)
    return [memory.get(found.skill_id) for found in map(identifier.find, wordings) if found]


def _in(database: BaseDatabaseWrapper, task: Trial, number: int) -> None:
    use(database)
    task(number)


def _person() -> tuple[User, list[Said]]:
    """One answer on each of 200 skills that the postings ask for, with stories from the cases."""
    lexicon = current_lexicon()
    skills = {found.concept: w for w in _wordings() if (found := lexicon.find(w))}
    people = read_people(cases.DEVELOPMENT) + read_people(cases.MORE_TRADES)
    stories = cycle(said for person in people for said in person.answers)
    answers = [
        replace(next(stories), skill=concept.name("en"))
        for concept in random.Random(1).sample(list(skills), ANSWERS_EACH)
    ]
    return store(answers)[0], answers


def _gaps() -> list[list[str]]:
    chosen = random.Random(2).sample(_wordings(), GAPS * (ROUNDS + 1))
    return [chosen[start : start + GAPS] for start in range(0, len(chosen), GAPS)]


def _text_caches() -> list[Any]:
    caches = (found for found in gc.get_objects() if type(found) is _lru_cache_wrapper)
    ours = (cache for cache in caches if cache.__module__.startswith("skillmemory"))
    return [cache for cache in ours if (cache.cache_info().maxsize or 0) > _FIXTURE]


def _medians(trials: Mapping[str, Trial], caches: Sequence[Any]) -> dict[str, float]:
    """In milliseconds. The trials take turns, and the first round only loads models and indexes."""
    times = defaultdict(list)
    for number in range(ROUNDS + 1):
        for name in sorted(trials, reverse=number % 2 == 1):
            for cache in caches:
                cache.cache_clear()
            start = time.perf_counter()
            trials[name](number)
            times[name].append((time.perf_counter() - start) * 1000)
    return {name: median(times[name][1:]) for name in trials}


def _wordings() -> list[str]:
    """The skills of real postings in both languages, in the postings' own words."""
    rows = (line for path in POSTINGS for line in path.read_text("utf-8").splitlines())
    return [wording for row in rows for wording in json.loads(row)["labels"]]
