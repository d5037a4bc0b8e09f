"""A career centre's busy hour on the whole private stack, beside one person alone on it.

    python -m benchmarks.load DATA [--keep FOLDER]

DATA holds `cvs/` with PDF and DOCX files, and `postings/` with files named `en_…` and `es_…`.
`--keep` stores the accounts in FOLDER, so that a later run need not build them again.
"""

import argparse
import json
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from django.conf import settings

from benchmarks.load import material
from benchmarks.load.browser import Log
from benchmarks.load.memory import peak_memory
from benchmarks.load.seeker import OPENING, SAVING, Seeker
from benchmarks.running_site import Site, command_in, running_site

ACCOUNTS, ACTIVE = 500, 50
PAUSE_SECONDS = (5, 10)
LONE_ACTIONS, LONE_PAUSE_SECONDS = 6, 0.3
WORST_RATIO, MOST_MEGABYTES = 5, 2000

WHAT_EACH_HAS = """
import json
print(json.dumps({
    user.email: [
        list(user.interviews.filter(status="ready").values_list("pk", flat=True)),
        list(user.postings.filter(interviews__status="ready").values_list("pk", flat=True)),
    ]
    for user in User.objects.filter(email__startswith="person")
}))
"""
CENSUS = """
from interviews.postings.models import Posting, Requirement
for model in User, Posting, Requirement, Interview, Question, Answer:
    print(f"{model.objects.count():,} {model._meta.model_name}s", end="; ")
"""
LEFT_UNDONE = """
import time
deadline = time.monotonic() + 120
while Work.objects.filter(failed_at=None).exists() and time.monotonic() < deadline:
    time.sleep(0.3)
print(*Work.objects.all(), sep="\\n", end="")
"""


def build_accounts(home: Path, data: Path) -> None:
    code = (
        "from pathlib import Path; from benchmarks.load.population import populate;"
        f"populate(Path({str(data)!r}), {ACTIVE}, {ACCOUNTS // ACTIVE - 1})"
    )
    command_in(home, "shell", "-v0", "-c", code)


def sign_everyone_in(site: Site, data: Path) -> list[Seeker]:
    has = json.loads(site.shell(WHAT_EACH_HAS))
    postings = {language: material.postings_in(data, language) for language in ("en", "es")}
    cvs, seekers = material.cv_files(data), []
    for number in range(ACTIVE):
        rows, cv = postings[material.language_of(number)], cvs[(number + 1) % len(cvs)]
        seekers.append(Seeker(number, site.address, rows, cv))
        seekers[-1].sign_in(*has[material.email_of(number)])
    return seekers


def one_at_a_time(seekers: list[Seeker]) -> Log:
    """The same people and habits. A first, untimed page warms what a lone user would find warm."""
    log = Log()
    for seeker in seekers:
        seeker.browser.log = Log(errors=log.errors)
        seeker.open_interview()
        seeker.browser.log = log
        for _ in range(LONE_ACTIONS):
            time.sleep(LONE_PAUSE_SECONDS)
            seeker.act()
    return log


def all_at_once(seekers: list[Seeker], seconds: float) -> Log:
    log, end = Log(), time.monotonic() + seconds

    def keep_busy(seeker: Seeker) -> None:
        seeker.browser.log = log
        # By the clock, so that a slow site does not lighten its own load.
        due = time.monotonic() + seeker.chance.uniform(0, max(PAUSE_SECONDS))
        while due < end:
            time.sleep(max(0, due - time.monotonic()))
            seeker.act()
            due += seeker.chance.uniform(*PAUSE_SECONDS)

    with ThreadPoolExecutor(len(seekers)) as pool:
        list(pool.map(keep_busy, seekers))
    return log


def p95(seconds: list[float]) -> float:
    return quantiles(seconds, n=20, method="inclusive")[-1] if seconds[1:] else seconds[0]


def report(lone: Log, crowd: Log, errors: list[str], memory: Counter[str]) -> bool:
    """Return whether every target was met."""

    def figures(seconds: list[float]) -> str:
        if not seconds:
            return " " * 19
        return f"{len(seconds):5} {median(seconds) * 1000:6.0f} {p95(seconds) * 1000:6.0f}"

    print(f"{'Milliseconds':32} {'alone: n, p50, p95':>19} | {'together':>19}")
    for name, seconds in sorted(crowd.seconds.items(), key=lambda item: -sum(item[1])):
        print(f"{name:32} {figures(lone.seconds[name])} | {figures(seconds)}")
    ratios = {n: p95(crowd.seconds[n]) / p95(lone.seconds[n]) for n in (OPENING, SAVING)}
    for name, ratio in ratios.items():
        print(f"p95 to {name}: {ratio:.1f} times a lone user's")
    print(f"Peak PSS: {memory.total()} MB", *(f"{p} {mb}" for p, mb in memory.items()), sep="; ")
    print(f"Errors: {len(errors)}", *Counter(errors).most_common(10), sep="\n")
    return not errors and max(ratios.values()) <= WORST_RATIO and memory.total() < MOST_MEGABYTES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--keep", type=Path)
    parser.add_argument("--minutes", type=float, default=5)
    options = parser.parse_args()
    data = options.data.resolve()
    settings.configure(USE_I18N=False)  # All that the posting readers need of Django.
    with TemporaryDirectory(prefix="skillmemory-accounts-") as scratch:
        accounts = options.keep or Path(scratch) / "data"
        if not accounts.exists():
            build_accounts(accounts, data)
        with running_site(copy_of=accounts) as site:
            print(site.shell(CENSUS))
            seekers = sign_everyone_in(site, data)
            with peak_memory(site.process) as memory:
                lone = one_at_a_time(seekers)
                crowd = all_at_once(seekers, options.minutes * 60)
            undone = [f"{work} was not done" for work in site.shell(LEFT_UNDONE).splitlines()]
    sys.exit(not report(lone, crowd, lone.errors + crowd.errors + undone, memory))


if __name__ == "__main__":
    main()
