"""A line tidied by rule must get past the guard that it will meet."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from interviews.tailoring.claims import check_claims
from skillmemory.language.bullets import cv_line
from skillmemory.language.terms import language_of
from skillmemory.taxonomy.catalogue import bundled_lexicon
from tests.skillmemory.language.answers import EMPTY, LEFT_ALONE, TIDIED

from .cases import CASES

ANSWERS = [*(answer for answer, _ in TIDIED), *LEFT_ALONE, *EMPTY]
SENTENCES = [*ANSWERS, *(text for _, *texts in CASES for text in texts)]
OPENERS = {
    "en": ["", "Yes, ", "Well, at Orbe ", "In my last job, "],
    "es": ["", "Sí, claro, ", "Pues en Orbe ", "En mi último trabajo "],
}
JOINS = {
    "en": [". ", " and I ", " at Orbe. I also ", ", you know, "],
    "es": [". ", " y yo ", " en Orbe y ", ". También ", ", o sea, "],
}


def answers_in(language):
    sentences = st.sampled_from([text for text in SENTENCES if language_of(text) == language])
    return st.tuples(
        st.sampled_from(OPENERS[language]),
        sentences.map(lambda text: text.rstrip(".")),
        st.sampled_from(JOINS[language]),
        sentences.map(lambda text: text[:1].lower() + text[1:]),
    ).map("".join)


def objections(answer):
    return check_claims(answer, cv_line(answer, "Orbe"), bundled_lexicon())


@pytest.mark.parametrize("answer", ANSWERS)
def test_a_tidied_answer_claims_nothing_more(answer):
    assert objections(answer) == []


@given(answers_in("en") | answers_in("es"))
@settings(max_examples=300)
def test_no_tidied_answer_claims_more(answer):
    assert objections(answer) == []
