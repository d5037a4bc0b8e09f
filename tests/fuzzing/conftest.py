"""The environment turns the short run into a long one:

FUZZ_SECONDS   how long to spend on each reader
FUZZ_SEED      any text: another gives other inputs
FUZZ_FILES     a folder of more seeds, each given to the readers that have seeds with its suffix
FUZZ_FINDINGS  where to keep the inputs that show a fault, instead of a temporary folder
"""

import os
import sys
from contextlib import closing
from pathlib import Path

import pytest

collect_ignore_glob = [] if sys.platform == "linux" else ["test_*.py"]


@pytest.fixture(scope="module")
def cage(django_db_setup, tmp_path_factory):
    from tests.fuzzing.cage import Cage  # Windows lacks what it imports.

    with closing(Cage(tmp_path_factory.mktemp("cage"))) as cage:
        yield cage


@pytest.fixture
def findings(tmp_path):
    folder = Path(os.environ.get("FUZZ_FINDINGS", tmp_path))
    folder.mkdir(parents=True, exist_ok=True)
    return folder
