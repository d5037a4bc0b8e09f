import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillmemory.taxonomy.catalogue import bundled_lexicon
from skillmemory.taxonomy.lexicon import Concept, How, Lexicon, Name

SKILLS = [
    ("budgets", "practice", ["budget management"], ["gestión de presupuestos"]),
    ("data-quality", "practice", ["data quality"], ["calidad de datos"]),
    ("integration", "practice", ["data integration"], ["integración de datos"]),
    ("editing", "practice", ["editing"], ["edición"]),
    ("welding", "practice", ["welding"], ["soldadura"]),
    ("procurement", "practice", ["procurement"], ["compras"]),
    ("research", "practice", ["research and development", "R&D"], ["I+D"]),
    ("indesign", "tool", ["InDesign"], []),
    ("windows", "tool", ["Windows"], []),
    ("graphql", "technology", ["GraphQL"], []),
    ("english", "language", ["English"], ["inglés"]),
    ("car-licence", "licence", ["B licence"], ["carnet B"]),
]
LEXICON = Lexicon(
    Concept(number, slug, kind, [Name(t, "en") for t in english] + [Name(t, "es") for t in spanish])
    for number, (slug, kind, english, spanish) in enumerate(SKILLS)
)
LABELS = [(slug, text) for slug, _, english, spanish in SKILLS for text in english + spanish]


@pytest.mark.parametrize(
    ("term", "slug", "how"),
    [
        ("managing budgets", "budgets", How.INFLECTION),
        ("gestionar presupuestos", "budgets", How.INFLECTION),
        ("budget manegement", "budgets", How.TYPO),
        ("experience in welding", "welding", How.LABEL),
        ("solid GraphQL", "graphql", How.LABEL),
        ("Research and Development (R&D)", "research", How.LABEL),
        ("soldadura (welding)", "welding", How.LABEL),
    ],
)
def test_a_term_is_found_in_any_wording(term, slug, how):
    found = LEXICON.find(term)
    assert (found.concept.slug, found.how) == (slug, how)


@pytest.mark.parametrize(
    "term",
    [
        "wedding",
        "window",
        "GraphML",
        "sound editing",
        "experience in design",
        "ID",
        "UN procurement",
        "e-procurement",
        "quality data",
        "data integrity",
        "carnet A y B",
        "carnet B1",
        "welding (editing)",
    ],
)
def test_a_term_that_only_resembles_a_label_is_not_found(term):
    assert LEXICON.find(term) is None


@pytest.mark.parametrize(
    ("term", "level"), [("inglés B2", "b2"), ("native English", "native"), ("English", "")]
)
def test_a_language_keeps_its_level(term, level):
    found = LEXICON.find(term)
    assert (found.concept.slug, found.level) == ("english", level)


@given(st.sampled_from(LABELS), st.sampled_from([str.upper, str.lower, str.title, "{}.".format]))
def test_case_and_punctuation_never_hide_a_label(label, rewrite):
    slug, text = label
    assert LEXICON.find(rewrite(text)).concept.slug == slug


@given(st.text(st.characters(min_codepoint=0x400, max_codepoint=0x4FF) | st.sampled_from("() -&")))
def test_text_in_another_script_names_nothing(text):
    assert LEXICON.find(text) is None


@pytest.mark.parametrize("plural", ["bank reconciliations", "resoluciones de conflictos"])
def test_an_irregular_noun_is_found_in_the_plural(plural):
    assert bundled_lexicon().find(plural)


def test_a_language_has_no_plural():
    assert bundled_lexicon().find("Gallegos") is None
