import os
import re

import pytest

from tests.fuzzing.cage import Caps
from tests.fuzzing.extremes import OVER, WITHIN

pytestmark = pytest.mark.skipif("FUZZ_SECONDS" not in os.environ, reason="Part of the long run.")


def read(cage, case, seconds):
    outcome = cage.call(Caps(seconds, megabytes=1024), "tests.fuzzing.extremes:read", case)
    print(f"\n{case}: {outcome.seconds:.1f} s, {outcome.megabytes} MB. {outcome.result or ''}")
    assert not outcome.fault, f"{outcome.fault}\n{outcome.details}"
    return outcome.result


@pytest.mark.parametrize("case", WITHIN)
def test_the_worst_file_within_a_limit_stays_within_the_caps(cage, case):
    read(cage, case, seconds=30)


@pytest.mark.parametrize("case", OVER)
def test_a_file_just_over_a_limit_is_refused_for_its_size(cage, case):
    assert re.search("too large|too many|larger than|more than|at most", read(cage, case, 10))
