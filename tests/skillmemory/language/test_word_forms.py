import pytest

from skillmemory.language.phrases import content_words
from skillmemory.language.word_forms import action_root, base_form, skeleton


@pytest.mark.parametrize(
    ("language", "first", "second"),
    [
        ("es", "ave", "aves"),
        ("es", "luz", "luces"),
        ("es", "electrico", "electricas"),
        ("en", "colour", "colors"),
        ("en", "fibre", "fiber"),
        ("en", "battery", "batteries"),
    ],
)
def test_number_gender_and_regional_spelling_share_a_base(language, first, second):
    assert base_form(first, language) == base_form(second, language)


@pytest.mark.parametrize(
    ("language", "first", "second"),
    [("es", "puerta", "puerto"), ("es", "suelas", "suelos"), ("en", "glasses", "glass")],
)
def test_lookalike_nouns_stay_apart(language, first, second):
    assert base_form(first, language) != base_form(second, language)


@pytest.mark.parametrize(
    ("language", "forms"),
    [
        ("es", ["afinar", "afinado", "afinacion"]),
        ("es", ["pulir", "pulido", "pulimiento"]),
        ("en", ["installing", "installation", "installed"]),
    ],
)
def test_the_forms_of_an_action_share_a_root(language, forms):
    (root,) = {action_root(form, language) for form in forms}
    assert root


@pytest.mark.parametrize(
    ("language", "first", "second"),
    [("es", "vendaje", "vender"), ("es", "medicion", "mediacion"), ("en", "planing", "planning")],
)
def test_different_actions_keep_different_roots(language, first, second):
    assert action_root(first, language) != action_root(second, language)


@pytest.mark.parametrize(
    ("english", "spanish"),
    [("pipette", "pipeta"), ("choreography", "coreografia"), ("scleral", "escleral")],
)
def test_cognates_share_a_skeleton(english, spanish):
    assert skeleton(english) == skeleton(spanish)


@pytest.mark.parametrize("phrase", ["carnet a y b", "class a licence", "e learning"])
def test_a_letter_that_names_something_is_no_stop_word(phrase):
    assert content_words(phrase.split()) == phrase.split()
