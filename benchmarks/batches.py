"""Time a batch from upload to ranked list, on the real site, beside bare extraction.

    python -m benchmarks.batches DATA/postings/en_linkedin_1000.csv [--tenfold]

The file is compared with its own first tenth. `--tenfold` also compares it with ten times as many
postings, each made of the first half of one posting and the second half of another, with a
link of its own.
"""

import argparse
import csv
import io
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import yaml

from benchmarks.running_site import Person, Site, running_site, wait_until

SAMPLE = yaml.safe_load((Path(__file__).parents[1] / "exchange/samples/en.yaml").read_text())
BATCH_PROCESSES = 2
INTERVIEWS = 15
WARM_UP_ROWS = 80
MEGABYTE = 1024 * 1024


@dataclass(frozen=True)
class Run:
    rows: int
    seconds: float
    started_at: float
    peak_megabytes: float

    def __str__(self) -> str:
        peak = f"largest worker {self.peak_megabytes:.0f} MB"
        return f"{self.rows} rows: {self.seconds:.1f} s to the ranked list, {peak}"


def with_cv(site: Site) -> Person:
    person = site.newcomer()
    person.upload("/cvs", "cv.txt", SAMPLE["cv"].encode())
    person.sign_in()
    return person


def as_csv(rows: list[dict[str, str]]) -> bytes:
    content = io.StringIO()
    writer = csv.DictWriter(content, list(rows[0]))
    writer.writeheader()
    writer.writerows(rows)
    return content.getvalue().encode()


def is_link(cell: str) -> bool:
    return cell.startswith(("http://", "https://"))


def spliced(rows: list[dict[str, str]], times: int) -> list[dict[str, str]]:
    column = max(rows[0], key=lambda name: sum(len(row[name]) for row in rows))
    halves = [
        (" ".join(words[: len(words) // 2]), " ".join(words[len(words) // 2 :]))
        for words in (row[column].split(" ") for row in rows)
    ]
    return [
        {name: f"{cell}#{shift}" if is_link(cell) else cell for name, cell in row.items()}
        | {column: f"{halves[place][0]} {halves[(place + shift) % len(rows)][1]}"}
        for shift in range(times)
        for place, row in enumerate(rows)
    ]


def bare_seconds(site: Site, path: Path) -> float:
    """Reading, cleaning and extraction, in as many warm processes as a batch has."""
    code = f"""
import multiprocessing, time
from pathlib import Path
from interviews.postings.extraction import clean_posting, extract
from interviews.postings.files import read_postings
from skillmemory.taxonomy.catalogue import current_lexicon
lexicon = current_lexicon()
content = Path({str(path)!r}).read_bytes()
def work(rows):
    for row in rows:
        extract(clean_posting(row.text), lexicon, row.title)
work(list(read_postings(content, "postings.csv"))[-{WARM_UP_ROWS}:])
start = time.perf_counter()
rows, forking = list(read_postings(content, "postings.csv")), multiprocessing.get_context("fork")
shares = [rows[first::{BATCH_PROCESSES}] for first in range({BATCH_PROCESSES})]
processes = [forking.Process(target=work, args=[share]) for share in shares]
for process in processes:
    process.start()
for process in processes:
    process.join()
    assert process.exitcode == 0
print(time.perf_counter() - start)
"""
    return float(site.shell(code))


def wait_for_workers(site: Site) -> float:
    """Return the time at which no work was left."""
    code = "import time\nwhile Work.objects.exists(): time.sleep(0.3)\nprint(time.time())"
    return float(site.shell(code))


def run_batch(site: Site, content: bytes) -> Run:
    person, workers, memory = with_cv(site), site.workers("batch"), []
    start = time.time()
    address = f"/batches/{person.upload('/batches', 'postings.csv', content)['id']}"

    def is_done() -> bool:
        memory.append(max(worker.memory_info().rss for worker in workers))
        return person.call("GET", address)["status"] != "pending"

    wait_until(is_done, pause=0.25)
    person.page("/jobs/")
    seconds = time.time() - start
    rows = person.call("GET", address)["total"]
    return Run(rows, seconds, start, max(memory) / MEGABYTE)


def interview_seconds(person: Person, turn: str) -> float:
    start = time.perf_counter()
    posting = person.call("POST", "/postings", json={"text": SAMPLE["job"]["text"], "title": turn})
    interview = person.call("POST", "/interviews", json={"posting_ids": [posting["id"]]})
    address = f"/interviews/{interview['id']}"
    wait_until(lambda: person.call("GET", address)["status"] == "ready", pause=0.02)
    return time.perf_counter() - start


def typical_interview(person: Person, occasion: str) -> float:
    return median(interview_seconds(person, f"{occasion} {n}") for n in range(INTERVIEWS))


def compare_interviews(site: Site, content: bytes) -> None:
    neighbour, uploader = with_cv(site), with_cv(site)
    typical_interview(neighbour, "warm-up")
    idle = typical_interview(neighbour, "idle")
    address = f"/batches/{uploader.upload('/batches', 'postings.csv', content)['id']}"
    wait_until(lambda: uploader.call("GET", address)["analysed"], pause=0.25)
    busy = typical_interview(neighbour, "busy")
    if uploader.call("GET", address)["status"] != "pending":
        raise RuntimeError("The batch ended before the interviews did. Use a larger file.")
    uploader.call("POST", f"{address}/cancel")
    print(f"Another person's interview: {idle:.2f} s idle, {busy:.2f} s during: {busy / idle:.2f}×")


def compare(small: Run, large: Run) -> None:
    times, memory = large.seconds / small.seconds, large.peak_megabytes / small.peak_megabytes
    print(f"{large}\n  against {small.rows} rows: {times:.1f}× the time, {memory:.2f}× the memory")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("postings", type=Path)
    parser.add_argument("--tenfold", action="store_true")
    options = parser.parse_args()
    csv.field_size_limit(10 * MEGABYTE)
    content = options.postings.read_bytes()
    rows = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))
    with running_site() as site:
        run_batch(site, as_csv(rows[-WARM_UP_ROWS:]))
        wait_for_workers(site)
        print(tenth := run_batch(site, as_csv(rows[: len(rows) // 10])))
        wait_for_workers(site)
        bare = bare_seconds(site, options.postings.resolve())
        compare(tenth, whole := run_batch(site, content))
        print(f"  bare extraction takes {bare:.1f} s: {bare / whole.seconds:.0%} of its rate")
        print(f"  settled after {wait_for_workers(site) - whole.started_at:.1f} s")
        compare_interviews(site, content)
        if options.tenfold:
            wait_for_workers(site)
            compare(whole, run_batch(site, as_csv(spliced(rows, 10))))


if __name__ == "__main__":
    main()
