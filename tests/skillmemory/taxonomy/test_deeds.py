import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillmemory.language.folding import words
from skillmemory.taxonomy.deeds import Roots, is_well_formed, places_of
from skillmemory.taxonomy.lexicon import Concept, Lexicon, Name

DEEDS = {
    "en": "(clear|unblock) (drain|main line); hydro jetter",
    "es": "(revisar|recibir) (género|albarán); escandallo",
}
SKILL = Concept(1, "skill", "practice", [Name("Skill", "en")], deeds=DEEDS)
LEXICON = Lexicon([SKILL])


def found(text, language):
    spelt = words(text)
    matches = places_of(LEXICON, SKILL, Roots(spelt, language))
    return [" ".join(spelt[place] for place in places) for places in matches]


@pytest.mark.parametrize(
    ("text", "language", "expected"),
    [
        ("Drains unblocked daily", "en", ["drains unblocked"]),
        ("Cleared the main lines of 40 blocks", "en", ["cleared main lines"]),
        ("Reviso el género cuando llega el reparto", "es", ["reviso genero"]),
        ("Revisé albaranes", "es", ["revise albaranes"]),
        ("ESCANDALLOS", "es", ["escandallos"]),
        ("Cleared the line", "en", []),
        ("Cleared snow, painted fences, mended gates, swept yards and saw a drain", "en", []),
        ("escandallo", "en", []),
    ],
)
def test_a_deed_needs_all_its_words_close_together(text, language, expected):
    assert found(text, language) == expected


@pytest.mark.parametrize("deed", ["(a|b", "a|b", "((a|b) c)", "()", "—", "word " * 200])
def test_a_malformed_deed_is_told(deed):
    assert not is_well_formed(deed)


@given(st.text(alphabet="ab (|);é"), st.lists(st.sampled_from(["a", "b", "ab", "e"]), max_size=9))
def test_any_deeds_give_places_inside_the_sentence(deeds, spelt):
    skill = Concept(1, "skill", "practice", [Name("Skill", "en")], deeds={"en": deeds})
    for places in places_of(Lexicon([skill]), skill, Roots(spelt, "en")):
        assert places == sorted(set(places))
        assert set(places) <= set(range(len(spelt)))
