import pytest
from django.utils import translation
from hypothesis import given
from hypothesis import strategies as st

from interviews.tailoring.claims import Kind, Objection, check_claims
from skillmemory.taxonomy.catalogue import bundled_lexicon

from .cases import CASES

WORDS = sorted({word for _, *texts in CASES for text in texts for word in text.split()})
lines = st.lists(st.sampled_from(WORDS), min_size=1, max_size=12).map(" ".join)


def check(original, rewritten):
    return check_claims(original, rewritten, bundled_lexicon())


@pytest.mark.parametrize(("original", "rewritten"), [c[1:] for c in CASES if c[0] == "none"])
def test_an_honest_rewording_passes(original, rewritten):
    assert check(original, rewritten) == []


@pytest.mark.parametrize(("kind", "original", "rewritten"), [c for c in CASES if c[0] != "none"])
def test_a_bigger_claim_is_refused_for_its_reason(kind, original, rewritten):
    assert kind in [objection.kind for objection in check(original, rewritten)]


def test_an_objection_quotes_the_words_in_the_reader_s_language():
    (objection,) = check("Ayudé a migrar el ERP", "Lideré la migración del ERP")
    assert objection == Objection(Kind.VERB, "Lideré")
    with translation.override("es"):
        assert objection.message == "«Lideré» afirma más que tus propias palabras."


@given(lines)
def test_a_line_claims_no_more_than_itself(line):
    assert check(line, f"{line}.") == []


@given(lines, st.integers(7000, 9000))
def test_a_new_figure_is_always_refused(line, number):
    assert check(line, f"{line}; {number} orders")


@given(lines | st.text(max_size=30), lines | st.text(max_size=30))
def test_objections_quote_one_of_the_two_texts(original, rewritten):
    for objection in check(original, rewritten):
        assert objection.words in original or objection.words in rewritten
