import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillmemory.language.levels import Level
from skillmemory.statements import Statement


@pytest.mark.parametrize(
    ("stance", "level", "wanted", "expected"),
    [
        ("no", "c1", "b1", None),
        ("no", "c1", "", None),
        ("no", "c1", "c1", "no"),
        ("no", "b1", "c2", "no"),
        ("no", "", "advanced", "no"),
        ("learning", "", "", "learning"),
        ("yes", "basic", "advanced", None),
        ("yes", "basic", "", "yes"),
        ("yes", "c1", "advanced", "yes"),
        ("yes", "native", "c2", "yes"),
        ("yes", "", "advanced", "yes"),
    ],
)
def test_a_stance_only_settles_the_levels_that_it_speaks_for(stance, level, wanted, expected):
    assert Statement(stance, level=level).stance_at(wanted) == expected


@pytest.mark.parametrize("reverse", [False, True])
def test_yes_to_b1_and_no_to_c1_are_both_kept_in_either_order(reverse):
    said = [Statement("yes", "I take calls in English.", "b1"), Statement("no", level="c1")]
    earlier, later = reversed(said) if reverse else said
    merged = later.after(earlier)

    assert [merged.stance_at(level) for level in ("b1", "b2", "c1")] == ["yes", None, "no"]
    assert merged.text == "I take calls in English."


def test_a_no_at_the_same_level_replaces_a_yes():
    assert Statement("no", level="b1").after(Statement("yes", level="b1")).stance == "no"


statements = st.builds(
    Statement,
    st.sampled_from(["yes", "no"]),
    st.text(max_size=20),
    st.sampled_from(["", *Level.values]),
)


@given(statements, statements)
def test_the_latest_word_always_holds_at_its_own_level(earlier, later):
    assert later.after(earlier).stance_at(later.level) == later.stance


@given(statements, statements)
def test_saying_it_again_changes_nothing(earlier, later):
    once = later.after(earlier)
    assert later.after(once) == once
