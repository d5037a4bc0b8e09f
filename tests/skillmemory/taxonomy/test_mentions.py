from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillmemory.taxonomy.catalogue import bundled_lexicon
from skillmemory.taxonomy.lexicon import Concept, Lexicon, Name
from skillmemory.taxonomy.mentions import find_mentions

LABELS = [
    *(("en", text) for text in ("C", "C++", "SQL", "SQL Server", "Node.js", "InDesign", "SAS")),
    ("en", "budget management"),
    ("en", "community outreach"),
    ("es", "gestión de proyectos"),
    ("es", "permiso D+E"),
]
LEXICON = Lexicon(
    Concept(number, text, "practice", [Name(text, language)])
    for number, (language, text) in enumerate(LABELS)
)


def named(text, language="en"):
    return [(text[m.start : m.end], m.concept.slug) for m in find_mentions(text, language, LEXICON)]


def test_the_longest_label_wins():
    assert named("SQL Server, then SQL") == [("SQL Server", "SQL Server"), ("SQL", "SQL")]


def test_symbols_are_part_of_a_name():
    assert named("C++ and C") == [("C++", "C++"), ("C", "C")]


@pytest.mark.parametrize(
    ("text", "language", "slug"),
    [
        ("NodeJS", "en", "Node.js"),
        ("node js", "en", "Node.js"),
        ("managed the budgets", "en", "budget management"),
        ("management of budgets", "en", "budget management"),
        ("GESTION DE PROYECTO", "es", "gestión de proyectos"),
        ("gestionar los proyectos", "es", "gestión de proyectos"),
    ],
)
def test_a_label_is_found_in_any_spelling_or_inflection(text, language, slug):
    assert named(text, language) == [(text, slug)]


@pytest.mark.parametrize(
    "text",
    ["in design", "sas", "budget, management", "budget. Management", "outreach and community"],
)
def test_words_that_only_resemble_a_label_are_not_one(text):
    assert named(text) == []


def test_a_preposition_does_not_spell_the_end_of_a_label():
    assert named("permiso de trabajo y permiso D+E", "es") == [("permiso D+E", "permiso D+E")]


def test_another_lexicon_finds_its_own_labels():
    other = Lexicon([Concept(1, "beekeeping", "practice", [Name("queen rearing", "en")])])

    assert named("queen rearing") == []
    assert [m.concept.slug for m in find_mentions("queen rearing", "en", other)] == ["beekeeping"]


@given(
    st.one_of(
        st.text(), st.lists(st.sampled_from(["Excel", "de", "SQL", "Server", ","])).map(" ".join)
    )
)
def test_mentions_are_in_order_and_never_overlap(text):
    mentions = find_mentions(text, "es", bundled_lexicon())

    assert all(0 <= mention.start < mention.end <= len(text) for mention in mentions)
    assert all(first.end <= second.start for first, second in pairwise(mentions))
