import os
import re

import pytest

from tests.fuzzing.cage import Caps
from tests.fuzzing.extremes import OVER, WITHIN

IS_LONG_RUN = "FUZZ_SECONDS" in os.environ


def read(cage, case, seconds):
    outcome = cage.call(Caps(seconds, megabytes=1024), "tests.fuzzing.extremes:read", case)
    print(f"\n{case}: {outcome.seconds:.1f} s, {outcome.megabytes} MB. {outcome.result or ''}")
    assert not outcome.fault, f"{outcome.fault}\n{outcome.details}"
    return outcome.result


@pytest.mark.skipif(not IS_LONG_RUN, reason="Part of the long run.")
@pytest.mark.parametrize("case", WITHIN)
def test_the_worst_file_within_a_limit_stays_within_the_caps(cage, case):
    read(cage, case, seconds=30)


@pytest.mark.parametrize("case", OVER)
def test_a_file_just_over_a_limit_is_refused_for_its_size(cage, case):
    # In the short run the cap on processor time only ends a reader that would never stop.
    refusal = read(cage, case, seconds=10 if IS_LONG_RUN else 120)

    assert re.search("too large|too many|larger than|more than|at most", refusal)
