"""The fuzzer finds faults that are planted for it."""

from contextlib import suppress

import pytest

from tests.fuzzing.cage import Caps
from tests.fuzzing.campaign import Campaign
from tests.fuzzing.mutations import Mutator, unzipped, zipped
from tests.fuzzing.planted import GOOD
from tests.fuzzing.seeds import all_seeds


@pytest.mark.parametrize(
    ("fault", "verdict"),
    [
        ("exception", "KeyError at tests/fuzzing/planted.py"),
        ("bomb", "MemoryError at tests/fuzzing/planted.py"),
        ("hang", "Out of time at tests/fuzzing/planted.py"),
        ("crash", "Died with status -11 at tests/fuzzing/planted.py"),
    ],
)
def test_a_fault_is_named_and_its_input_kept(cage, tmp_path, fault, verdict):
    seeds = [("a.json", GOOD)]
    campaign = Campaign(cage, Caps(1, 256), fault, seeds, tmp_path, "tests.fuzzing.planted:read")

    campaign.give("a.json", b"{}")

    ((found, path),) = campaign.findings.items()
    assert found.startswith(verdict)
    assert path.read_bytes() == b"{}"


def test_a_run_can_be_repeated():
    def inputs(seeds):
        return [Mutator(n).file(files[0][1]) for n, files in enumerate(seeds.values())]

    assert inputs(all_seeds()) == inputs(all_seeds.__wrapped__())


def test_changes_reach_the_values_inside_a_zip():
    files = [Mutator(number).file(zipped({"a.json": GOOD})) for number in range(30)]
    members = []
    for file in files:
        with suppress(Exception):
            members += unzipped(file).values()
    assert any(member.startswith(b'{"work": [{"name": ') and member != GOOD for member in members)
