import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillmemory.taxonomy.alignment import label_that_says, says_the_same
from skillmemory.taxonomy.catalogue import bundled_lexicon

SAME = {
    "translation": ("herrado de mulas", "mule shoeing"),
    "cognate": ("calibración de espectrómetros", "spectrometer calibration"),
    "synonym": ("reparación de neveras", "arreglo de frigoríficos"),
    "fixed phrase": ("mantenimiento de fosas sépticas", "septic tank servicing"),
    "compound": ("glassblowing", "soplado de vidrio"),
    "word order": ("bell restoration", "restoration of bells"),
    "verb": ("restaurar tapices", "restauración de tapices"),
    "light head": ("trabajos de poda de olivos", "olive tree pruning"),
    "typo": ("harpsichord tuning", "harpsicord tuning"),
    "acronym": ("tyre pressure monitoring (TPM)", "tire pressure monitoring"),
    "capitals": ("AFILADO DE SIERRAS", "saw sharpening"),
}
DIFFERENT = {
    "sibling": ("herrado de mulas", "donkey shoeing"),
    "extra word": ("steel cutting", "stainless steel cutting"),
    "opposite": ("montaje de grúas", "desmontaje de grúas"),
    "prefix": ("aircraft de-icing", "aircraft icing"),
    "head": ("gestión de formación", "management training"),
    "modifier order": ("oil pump repair", "pump oil repair"),
    "direction": ("Quechua to Aymara translation", "traducción de aimara a quechua"),
    "source or goal": ("traducción del quechua", "traducción al quechua"),
    "means or object": ("limpieza con láser", "limpieza de láseres"),
    "false friend": ("carpet cleaning", "limpieza de carpetas"),
    "chance likeness": ("rope making", "fabricación de ropa"),
    "two real words": ("nitrate analysis", "nitrite analysis"),
    "gender": ("mantenimiento de puertas", "mantenimiento de puertos"),
    "lone ambiguous word": ("montaje", "editing"),
    "acronym": ("HRM", "HRMS"),
    "number": ("level 2 welding", "level 3 welding"),
    "licence class": ("carnet A y B", "carnet B"),
}

phrases = st.lists(
    st.sampled_from(
        [
            "poda",
            "de",
            "y",
            "olivos",
            "repair",
            "of",
            "pump",
            "oil",
            "to",
            "bomba",
            "motor",
            "2",
            "C1",
            "sin",
        ]
    ),
    min_size=1,
    max_size=5,
).map(" ".join)


@pytest.mark.parametrize("pair", SAME.values(), ids=SAME)
def test_terms_with_a_counterpart_for_every_word_say_the_same(pair):
    assert says_the_same(*pair)
    assert says_the_same(*reversed(pair))


@pytest.mark.parametrize("pair", DIFFERENT.values(), ids=DIFFERENT)
def test_terms_that_only_look_alike_do_not(pair):
    assert not says_the_same(*pair, bundled_lexicon())
    assert not says_the_same(*reversed(pair), bundled_lexicon())


def test_the_labels_of_one_skill_are_counterparts():
    pair = ("Kubernetes migration", "migración de K8s")
    assert says_the_same(*pair, bundled_lexicon())
    assert not says_the_same(*pair)


def test_a_skills_own_labels_settle_which_sense_its_translation_has():
    lexicon = bundled_lexicon()
    food_safety = lexicon.find("food safety").concept
    assert label_that_says("safety of foods", food_safety, lexicon)
    assert label_that_says("food security", food_safety, lexicon) is None


def test_the_name_of_a_product_is_not_translated():
    lexicon = bundled_lexicon()
    assert label_that_says("ventanas", lexicon.find("Windows").concept, lexicon) is None


@given(phrases, phrases)
def test_the_verdict_does_not_depend_on_which_term_comes_first(first, second):
    assert says_the_same(first, second) == says_the_same(second, first)


@given(phrases, st.sampled_from(["titanium", "submarino", "9001"]))
def test_an_added_content_word_is_never_ignored(term, word):
    assert not says_the_same(term, f"{term} {word}")


@given(st.text())
def test_any_text_says_the_same_as_itself_with_more_space(text):
    assert says_the_same(text, f" {text} ")
