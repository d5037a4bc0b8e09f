import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillmemory.language.bullets import cv_line
from skillmemory.language.folding import words


@pytest.mark.parametrize(
    ("answer", "line"),
    [
        (
            "Yes, at Orbe I moved the stock report to Power BI.",
            "Moved the stock report to Power BI.",
        ),
        ("Sí, en Orbe dirigí a cinco personas.", "Dirigí a cinco personas."),
        ("I've trained six starters at Orbe.", "Trained six starters."),
        ("At Nubla I ran payroll.", "At Nubla I ran payroll."),
        ("I was the shift lead.", "I was the shift lead."),
        ("Si fallaba la línea, yo la reparaba.", "Si fallaba la línea, yo la reparaba."),
        ("iOS apps for two banks", "iOS apps for two banks"),
    ],
)
def test_a_chatty_answer_becomes_a_cv_line(answer, line):
    assert cv_line(answer, "Orbe") == line


@given(st.lists(st.sampled_from(["Yes,", "at", "Orbe", "I", "led", "5", "en", "Sí.", "(R&D)"])))
def test_tidying_never_adds_a_word(parts):
    answer = " ".join(parts)
    assert set(words(cv_line(answer, "Orbe"))) <= set(words(answer))
