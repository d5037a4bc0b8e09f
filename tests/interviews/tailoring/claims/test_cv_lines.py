"""A line tidied by rule must get past the guard that it will meet."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from interviews.tailoring.claims import check_claims
from skillmemory.language.bullets import cv_line
from skillmemory.taxonomy.catalogue import bundled_lexicon
from tests.skillmemory.language.answers import EMPTY, LEFT_ALONE, TIDIED

from .cases import CASES

ANSWERS = [*(answer for answer, _ in TIDIED), *LEFT_ALONE, *EMPTY]
OPENERS = ["", "Yes, ", "Well, at Orbe ", "In my last job ", "Sí, claro, ", "Pues en Orbe "]
JOINS = [". ", " and I ", " at Orbe. I also ", ", you know, ", " en Orbe y ", ". También "]
sentences = st.sampled_from([*ANSWERS, *(text for _, *texts in CASES for text in texts)])


def objections(answer):
    return check_claims(answer, cv_line(answer, "Orbe"), bundled_lexicon())


@pytest.mark.parametrize("answer", ANSWERS)
def test_a_tidied_answer_claims_nothing_more(answer):
    assert objections(answer) == []


@given(st.sampled_from(OPENERS), sentences, st.sampled_from(JOINS), sentences)
@settings(max_examples=300)
def test_no_tidied_answer_claims_more(opener, first, join, second):
    assert objections(f"{opener}{first.rstrip('.')}{join}{second[:1].lower()}{second[1:]}") == []
