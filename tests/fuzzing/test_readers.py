import os
import time
from pathlib import Path

import pytest

from tests.fuzzing.cage import Caps
from tests.fuzzing.campaign import Campaign
from tests.fuzzing.seeds import all_seeds

SECONDS = float(os.environ.get("FUZZ_SECONDS", 0))
LARGEST_SEED = 400_000
# The short run leaves room for a machine many times slower.
CAPS = Caps(seconds=5 if SECONDS else 60, megabytes=512)
SHORT_RUN = {
    **dict.fromkeys(("cv-text", "cv-json", "cv-pdf", "cv-docx", "cv-linkedin"), 15),
    **dict.fromkeys(("postings-table", "postings-json", "postings-page", "postings-zip"), 15),
    **dict.fromkeys(("postings-workbook", "postings-document", "requirements", "coverage"), 10),
    **dict.fromkeys(("answers-table", "answers-sqlite", "answers-mem0", "pairs"), 15),
    **dict.fromkeys(("export", "taxonomy"), 10),
}


def extra_seeds(seeds):
    suffixes = {Path(name).suffix for name, _data in seeds}
    folder = os.environ.get("FUZZ_FILES")
    paths = sorted(Path(folder).rglob("*.*")) if folder else []
    wanted = (path for path in paths if path.suffix in suffixes and path.is_file())
    return [(path.name, path.read_bytes()) for path in wanted if path.stat().st_size < LARGEST_SEED]


@pytest.mark.parametrize("reader", SHORT_RUN)
def test_any_file_is_stored_or_refused_within_the_caps(cage, findings, reader):
    seeds = all_seeds()[reader]
    campaign = Campaign(cage, CAPS, reader, seeds + extra_seeds(seeds), findings)
    campaign.warm_up()

    deadline = time.monotonic() + SECONDS
    while campaign.inputs < SHORT_RUN[reader] or time.monotonic() < deadline:
        campaign.mutate(os.environ.get("FUZZ_SEED", ""), campaign.inputs)

    print(f"\n{campaign}")
    assert campaign.findings == {}
