import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillmemory.language.acronyms import without_acronym
from skillmemory.language.terms import language_of, parse


@pytest.mark.parametrize(
    ("term", "language"),
    [("poda de olivos", "es"), ("turrón making", "en"), ("de-icing", "en"), ("taxidermia", "es")],
)
def test_a_short_term_reveals_its_language(term, language):
    assert language_of(term) == language


@pytest.mark.parametrize(
    ("text", "heads"),
    [
        ("grain silo inspection", {"inspection"}),
        ("inspection of grain silos", {"inspection"}),
        ("maintaining records", {"maintaining"}),
        ("design systems", {"systems"}),
        ("montaje y desmontaje de carpas", {"montaje", "desmontaje"}),
    ],
)
def test_the_head_is_the_word_that_the_others_describe(text, heads):
    term = parse(text)[0]
    assert {term.words[place].folded for place in term.heads} == heads


def test_a_light_head_may_go_only_when_an_activity_is_left():
    assert [word.folded for word in parse("trabajos de poda")[-1].words] == ["poda"]
    assert len(parse("social work")) == 1


@given(st.text())
def test_any_text_parses_to_terms_with_heads_among_their_words(text):
    assert all(term.heads and max(term.heads) < len(term.words) for term in parse(text))


@pytest.mark.parametrize(
    ("term", "kept"),
    [
        ("tyre pressure monitoring (TPM)", "tyre pressure monitoring"),
        ("GMP (good manufacturing practice)", "good manufacturing practice"),
        ("welding (TIG)", "welding (TIG)"),
    ],
)
def test_only_an_acronym_of_the_rest_is_dropped(term, kept):
    assert without_acronym(term) == kept
