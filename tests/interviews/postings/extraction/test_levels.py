import pytest

from tests.interviews.postings.extraction.reading import read


@pytest.mark.parametrize(
    ("posting", "levels"),
    [
        ("Requisitos: inglés B1 y alemán A2.", {"inglés": "b1", "alemán": "a2"}),
        ("Nivel alto de inglés y francés.", {"inglés": "advanced", "francés": "advanced"}),
        ("Inglés alto y Excel nivel usuario.", {"Inglés": "advanced", "Excel": "basic"}),
        ("Inglés: nivel B2. Francés: nativo.", {"Inglés": "b2", "Francés": "native"}),
        ("Se requiere nivel alto de francés (B2-C1).", {"francés": "b2"}),
        ("English (C1) and Spanish (B2 or higher) required.", {"English": "c1", "Spanish": "b2"}),
        ("Fluent Italian required.", {"Italian": "advanced"}),
        ("Requirements: SQL, advanced Excel, Jira.", {"SQL": "", "Excel": "advanced", "Jira": ""}),
        ("Dominio de Revit y del alemán.", {"Revit": "", "alemán": "advanced"}),
        ("Dominio de Excel a nivel avanzado.", {"Excel": "advanced"}),
        ("Fluent in SQL and fluent in Dutch.", {"SQL": "", "Dutch": "advanced"}),
        ("Perfect Italian is required.", {"Italian": "advanced"}),
        ("Requirements: React Native.", {"React Native": ""}),
    ],
)
def test_a_level_belongs_to_the_skill_beside_it(posting, levels):
    assert {skill.text: skill.level for skill in read(posting).skills} == levels


@pytest.mark.parametrize(
    ("posting", "slugs"),
    [
        ("Requisitos: carnet B1.", ["driving-licence-b"]),
        ("Licencia de conducir B1 vigente.", ["driving-licence-b"]),
        ("Imprescindible permisos B y C.", ["driving-licence-b", "driving-licence-c"]),
    ],
)
def test_the_class_of_a_licence_is_neither_a_level_nor_a_language(posting, slugs):
    assert [(s.concept.slug, s.level) for s in read(posting).skills] == [(s, "") for s in slugs]
