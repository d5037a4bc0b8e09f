import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from interviews.postings.extraction import clean_posting, extract, extract_many
from interviews.postings.extraction.tagger import WEIGHTS
from skillmemory.language.levels import Level
from skillmemory.taxonomy.catalogue import bundled_lexicon
from skillmemory.taxonomy.kinds import Kind
from tests.interviews.postings.extraction.reading import only, read

SCRAPS = st.sampled_from(
    [
        *("Requisitos:", "Nice to have", "required", "se valorará", "no", "such as", "o", "and"),
        *("Excel", "inglés", "C", "B1", "carnet", "degree", "in", "de", "poda", "olivos", "the"),
        *("3", "years", "experience", "camarero/a", "advanced", "sector", "manage", "²", "Ⅳ"),
        *(",", ";", "(", ")", "/", "-", ".", "\n", ":"),
    ]
)
POSTINGS = st.one_of(st.lists(SCRAPS, max_size=30).map(" ".join), st.text())


@given(POSTINGS)
def test_every_finding_is_the_postings_own_words(raw):
    text = clean_posting(raw)
    result = extract(text, bundled_lexicon())

    for found in (*result.skills, *result.conditions):
        assert found.text == text[found.start : found.end] != ""
        assert found.text in found.quote
        assert found.quote in text


@given(POSTINGS)
def test_skills_are_distinct_valid_and_in_order(raw):
    skills = read(raw).skills
    known = [skill.concept for skill in skills if skill.concept]
    groups = [skill.group for skill in skills if skill.group]

    assert [skill.start for skill in skills] == sorted(skill.start for skill in skills)
    assert len(known) == len(set(known))
    assert all(groups.count(group) > 1 for group in groups)
    assert all(s.kind in Kind.values and s.level in ("", *Level.values) for s in skills)


@pytest.mark.parametrize("posting", ["", "   ", "•", "Lorem ipsum dolor sit amet."])
def test_a_text_that_asks_for_nothing_yields_nothing(posting):
    assert read(posting).skills == []


def test_the_quote_is_the_bullet():
    assert only("Requisitos:\n- Manejo de Excel\n- Residir en Vigo").quote == "Manejo de Excel"


def test_a_long_sentence_is_quoted_around_the_skill():
    padding = "for the most part and then some " * 12
    quote = only(f"Experience {padding}with Kubernetes {padding}").quote

    assert "with Kubernetes for" in quote
    assert 200 < len(quote) <= 240


@pytest.mark.parametrize(
    ("posting", "title", "company"),
    [
        (
            "Senior Data Analyst\nNubla is hiring.\nRequirements: SQL",
            "Senior Data Analyst",
            "Nubla",
        ),
        ("Puesto: Camarera de pisos\nEmpresa: Hotel Orbe", "Camarera de pisos", "Hotel Orbe"),
        ("About Nubla Labs\nWe make things.", "", "Nubla Labs"),
        ("About Us\nWe are looking for a nurse.", "", ""),
        ("Se busca camarero con inglés", "", ""),
    ],
)
def test_the_title_and_company_are_guessed_only_when_clear(posting, title, company):
    assert (read(posting).title, read(posting).company) == (title, company)


def test_a_given_title_wins():
    assert read("Senior Data Analyst\nSQL", title="Analista").title == "Analista"


def test_a_batch_answers_each_posting_in_order():
    postings = [
        ("Must know SQL.", "A"),
        ("", "B"),
        ("Se requiere Excel.", "C"),
        ("Must know SQL.", "A"),
    ]

    results = extract_many(postings, bundled_lexicon())

    assert results == [extract(text, bundled_lexicon(), title) for text, title in postings]
    assert results[2].language == "es"


def calls_made(posting):
    calls = 0

    def count(*_):
        nonlocal calls
        calls += 1

    read(posting)
    sys.setprofile(count)
    try:
        read(posting)
    finally:
        sys.setprofile(None)
    return calls


@pytest.mark.parametrize(
    "unit", ["Experience with Excel or SQL.\n", "poda, Excel y (caja) ", "skillsStrong"]
)
def test_ten_times_the_text_takes_about_ten_times_the_work(unit):
    usual = unit * (2400 // len(unit))

    assert calls_made(usual * 10) < 12 * calls_made(usual)


def test_the_taggers_weights_stay_small():
    assert WEIGHTS.stat().st_size < 5_000_000
