import pytest
from hypothesis import given
from hypothesis import strategies as st

from interviews.postings.completeness import looks_partial

BODY = "We need an accountant to keep the books of our three shops in order. " * 4


@pytest.mark.parametrize(
    "ending",
    [
        "You will report to…",
        "You will report to [...]",
        "You will prepare budgets and",
        "Tendrás a tu cargo la gestión de",
        "You will prepare budgets, forecasts,",
        "You will prepare the quarterly consolid",
        "You will prepare... more",
        "You will prepare budgets… Ver más",
        "\n**Show more**",
        "\nLEER MAS »",
    ],
)
def test_a_posting_that_breaks_off_is_partial(ending):
    assert looks_partial(BODY + ending)


@pytest.mark.parametrize(
    "ending",
    [
        "",
        "\n- Experience with kubernetes",
        "\n- Permiso de conducir A",
        "Apply at https://example.com/jobs/de",
        "Write to jobs@example.com",
        "Invoices, payroll, taxes, etc...",
        "Join us and you will see more",
        "\nShow more\nShow less",
        "\nWork Location: In person",
        "Enviar CV con foto",
    ],
)
def test_a_whole_posting_may_end_without_a_full_stop(ending):
    assert not looks_partial(BODY + ending)


def test_a_few_lines_are_partial():
    assert looks_partial("Waiter wanted for the summer. Good pay.")


@given(st.text())
def test_only_the_ending_of_a_long_posting_matters(text):
    assert not looks_partial(text + BODY)
    assert looks_partial(BODY + text + "\nShow more")
