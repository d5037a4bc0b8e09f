import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillmemory.language.wrappers import Reading, readings, unwrap

names = st.sampled_from(["Python", "welding", "nóminas", "C++", "user experience", "ISO 9001"])
openings = st.sampled_from(
    ["experience with", "a strong background in", "two years of", "sólidos conocimientos de"]
)
closings = st.sampled_from(["", " is a plus", " (imprescindible)", " would be an advantage"])


@given(openings, names, closings)
def test_wrappers_come_off_either_end(opening, name, closing):
    assert unwrap(f"{opening} {name}{closing}") == Reading(name)


@given(st.text())
def test_unwrapping_only_ever_removes_text(term):
    assert unwrap(term).text.removesuffix(")") in term


@pytest.mark.parametrize(
    "name",
    [
        "sound mastering",
        "background checks",
        "level design",
        "customer experience",
        "experiencia de compra",
        "manejo forestal",
        "high-level synthesis",
    ],
)
def test_a_wrapper_that_is_part_of_the_name_stays(name):
    assert unwrap(name).text == name


def test_a_verb_after_experience_starts_the_name():
    assert unwrap("experience leading teams").text == "leading teams"


@pytest.mark.parametrize(
    ("term", "level"), [("Excel nivel avanzado", "advanced"), ("basic Excel", "basic")]
)
def test_a_level_is_kept_apart_from_the_name(term, level):
    assert unwrap(term) == Reading("Excel", level)


def test_a_cefr_code_only_wraps_a_language():
    assert unwrap("carnet C1").text == "carnet C1"
    assert readings("inglés C1", as_language=True)[-1] == Reading("inglés", "c1")
