"""One person's saves alone, and beside another who keeps 12 exports of 400 jobs in flight.

    python -m benchmarks.turns DATA [--keep FOLDER]

The arguments are those of `benchmarks.load`.
"""

import argparse
import random
import threading
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.load import material
from benchmarks.load.__main__ import p95
from benchmarks.load.browser import Log
from benchmarks.load.seeker import OPENING, SAVING
from benchmarks.running_site import Person, Site, command_in, running_site

JOBS, EXPORTS = 400, 12
ROUNDS, ROUND_SECONDS = 3, 10
PAUSE_SECONDS = 0.2


def build_accounts(home: Path, data: Path) -> None:
    code = (
        "from pathlib import Path; from benchmarks.load.population import populate;"
        f"populate(Path({str(data)!r}), 2, 0, job_counts=({JOBS}, 4))"
    )
    command_in(home, "shell", "-v0", "-c", code)


def signed_in(site: Site, number: int) -> Person:
    email = material.email_of(number)
    person = Person(site, email, site.command("create_token", email).strip())
    person.sign_in()
    return person


@contextmanager
def exporting(person: Person, replies: Counter[int]) -> Iterator[None]:
    """Through the page, which has no rate limit, and with no regard for `Retry-After`."""
    done = threading.Event()

    def keep_asking() -> list[int]:
        statuses = []
        while not done.wait(0.5):
            statuses.append(person.web.get("/settings/data/download/").status_code)
        return statuses

    with ThreadPoolExecutor(EXPORTS) as pool:
        askers = [pool.submit(keep_asking) for _ in range(EXPORTS)]
        time.sleep(1)
        try:
            yield
        finally:
            done.set()
    replies.update(status for asker in askers for status in asker.result())


def keep_answering(person: Person, interview: str, log: Log, chance: random.Random) -> None:
    questions, end = person.call("GET", interview)["questions"], time.monotonic() + ROUND_SECONDS
    while time.monotonic() < end:
        question = chance.choice(questions)
        answer = {"text": material.story(question["skill"], "es", chance), "stance": "yes"}
        start = time.perf_counter()
        person.call("PUT", f"/questions/{question['id']}/answer", json=answer)
        saved = time.perf_counter()
        person.page(f"{interview}/")
        log.seconds[SAVING].append(saved - start)
        log.seconds[OPENING].append(time.perf_counter() - saved)
        time.sleep(PAUSE_SECONDS)


def measure(accounts: Path) -> None:
    alone, beside, replies, chance = Log(), Log(), Counter[int](), random.Random(0)
    with running_site(copy_of=accounts) as site:
        large, other = signed_in(site, 0), signed_in(site, 1)
        interview = f"/interviews/{other.call('GET', '/interviews')['items'][0]['id']}"
        # So that its requests meet every web process, and not only the first that answered.
        other.web.headers["Connection"] = "close"
        keep_answering(other, interview, Log(), chance)  # Untimed, to warm them.
        for _round in range(ROUNDS):
            keep_answering(other, interview, alone, chance)
            with exporting(large, replies):
                keep_answering(other, interview, beside, chance)
    for name in (SAVING, OPENING):
        for figure in (median, p95):
            lone, busy = figure(alone.seconds[name]), figure(beside.seconds[name])
            times = f"{lone * 1000:.0f} ms alone, {busy * 1000:.0f} ms beside the exports"
            print(f"{figure.__name__} to {name}: {times}, {busy / lone:.1f} times")
    print(f"Saves: {len(alone.seconds[SAVING])} alone, {len(beside.seconds[SAVING])} beside")
    print("Exports, by status:", dict(replies))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--keep", type=Path)
    options = parser.parse_args()
    with TemporaryDirectory(prefix="skillmemory-accounts-") as scratch:
        accounts = options.keep or Path(scratch) / "data"
        if not accounts.exists():
            build_accounts(accounts, options.data.resolve())
        measure(accounts)


if __name__ == "__main__":
    main()
