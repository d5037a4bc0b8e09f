import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillmemory.language.splitting import sentence_spans, sentences_of


@pytest.mark.parametrize(
    "sentences",
    [
        ["Used Node.js, e.g. for queues.", "Never Go!"],
        ["Aux. de cocina en Orbe S.L. desde 2020.", "¿Carnet B?", "Sí"],
        ["Carnet B.", "Experiencia mínima de 1.5 años"],
    ],
)
@pytest.mark.parametrize("between", [" ", "\n", "  \n\n"])
def test_a_full_stop_ends_a_sentence_unless_it_ends_an_abbreviation(sentences, between):
    assert sentences_of(between.join(sentences)) == sentences


@given(st.lists(st.sampled_from(["e.g", "Sí", ".", "?", " ", "\n", "\t", "x" * 700]), max_size=30))
def test_no_character_but_a_space_is_lost_and_no_part_is_long(pieces):
    text = "".join(pieces)
    parts = [text[start:end] for start, end in sentence_spans(text, 0, len(text))]

    assert "".join("".join(parts).split()) == "".join(text.split())
    assert all(0 < len(part) <= 1200 and part == part.strip() for part in parts)
