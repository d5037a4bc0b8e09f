import pytest

from skillmemory.language.folding import words
from skillmemory.language.glossary import FOLDER, glossary, read_senses


def senses(text, language):
    return glossary().senses(words(text), language)


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.txt")), ids=lambda path: path.stem)
def test_every_entry_is_a_clean_word_or_phrase(path):
    entries = [text for sense in read_senses(path) for text in (*sense.en, *sense.es)]
    assert entries
    assert [text for text in entries if text != text.strip() or set(text) & set(",;=")] == []


def test_a_shared_translation_does_not_make_synonyms():
    assert senses("muelle", "es") & senses("dock", "en")
    assert senses("muelle", "es") & senses("spring", "en")
    assert not senses("dock", "en") & senses("spring", "en")


def test_an_activity_is_known_in_its_other_forms():
    assert senses("pulir", "es") & senses("polished", "en")


def test_a_thing_that_ends_like_an_action_has_no_root():
    assert glossary().root("mercado", "es") == ""
    assert glossary().root("secado", "es") == "seca"
