import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from interviews.cvs.reading import UnreadableCV, read_file, read_text
from skillmemory.language.folding import words

from .resumes import assert_valid
from .test_layouts import LAYOUTS

CV = """\
Begoña Peña
Enfermera | Vigo, España | +34 600 111 222 | bego@example.com | linkedin.com/in/bego

PERFIL
Diez años cuidando a pacientes críticos en hospitales públicos y
privados de toda Galicia.

FORMACIÓN
Grado en Enfermería
Universidad de Vigo, 2010 - 2014

HABILIDADES
Técnicas: triaje, vías (centrales, periféricas)
Excel (avanzado)

IDIOMAS
Gallego nativo, inglés (B2)

CURSOS
Soporte vital avanzado, 2021

VOLUNTARIADO
Socorrista, Cruz Roja, 2012 - 2013

OTROS DATOS
Vehículo propio
"""

quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)
cv_lines = st.sampled_from(
    [line for text in [CV, *(cv["text"] for cv in LAYOUTS.values())] for line in text.splitlines()]
)


def test_every_section_is_filled_and_the_rest_is_unplaced() -> None:
    assert read_text(CV).resume == {
        "basics": {
            "name": "Begoña Peña",
            "label": "Enfermera",
            "email": "bego@example.com",
            "phone": "+34 600 111 222",
            "location": {"city": "Vigo", "region": "España"},
            "profiles": [
                {"network": "LinkedIn", "username": "bego", "url": "https://linkedin.com/in/bego"}
            ],
            "summary": "Diez años cuidando a pacientes críticos en hospitales públicos y "
            "privados de toda Galicia.",
        },
        "education": [
            {
                "institution": "Universidad de Vigo",
                "studyType": "Grado",
                "area": "Enfermería",
                "startDate": "2010",
                "endDate": "2014",
            }
        ],
        "skills": [
            {"name": "Técnicas", "keywords": ["triaje", "vías (centrales, periféricas)"]},
            {"name": "Excel", "level": "avanzado"},
        ],
        "languages": [
            {"language": "Gallego", "fluency": "nativo"},
            {"language": "inglés", "fluency": "B2"},
        ],
        "certificates": [{"name": "Soporte vital avanzado", "date": "2021"}],
        "volunteer": [
            {
                "organization": "Cruz Roja",
                "position": "Socorrista",
                "startDate": "2012",
                "endDate": "2013",
            }
        ],
        "meta": {"unplaced": ["OTROS DATOS", "Vehículo propio"]},
    }


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac_roman", "cp850"]
)
def test_any_usual_encoding_reads_the_same(encoding: str) -> None:
    assert read_file(CV.replace("\n", "\r\n").encode(encoding), "cv.txt") == read_text(CV)


def test_ligatures_icons_and_invisible_characters_are_cleaned() -> None:
    assert (
        read_text("\uf0e0 Certi\ufb01cación\0 en Air\ufb02ow\u200b\ud800").text
        == "Certificación en Airflow"
    )


def test_symbols_that_look_like_markup_survive() -> None:
    line = "Saved $40k (15%) in R&D with C# & <T> for a_b@example.com"

    assert read_text(line).text == line


def test_a_sentence_about_oneself_invents_no_name_or_role() -> None:
    line = "Camarero con cinco años de experiencia en barra y terraza"

    assert read_text(line).resume == {"basics": {"summary": line}}


@quick
@given(st.lists(cv_lines, max_size=25), st.data())
def test_no_word_is_lost(lines: list[str], data: st.DataObject) -> None:
    index = data.draw(st.integers(0, len(lines)))
    marked = f"{data.draw(cv_lines)} Zyxwv"

    cv = read_text("\n".join([*lines[:index], marked, *lines[index:]]))

    assert "zyxwv" in words(cv.text)
    assert "Zyxwv" in json.dumps(cv.resume)


@quick
@given(
    st.lists(cv_lines | st.text(st.characters(), max_size=12)),
    st.sampled_from(["\n", " ", "\t", ""]),
)
def test_any_text_is_refused_or_fit_to_store(pieces: list[str], separator: str) -> None:
    with suppress(UnreadableCV):
        cv = read_text(separator.join(pieces))

        assert b"\0" not in cv.text.encode()
        assert_valid(cv.resume)
        assert json.loads(json.dumps(cv.resume, ensure_ascii=False).encode()) == cv.resume


@pytest.mark.parametrize(
    ("line", "name", "issuer"),
    [
        ("First Aid – St John Ambulance (2023)", "First Aid", "St John Ambulance"),
        ("2023. Manipulador de alimentos. Femxa.", "Manipulador de alimentos", "Femxa"),
        ("Solutions Architect - Associate, 2023", "Solutions Architect - Associate", None),
    ],
)
def test_a_certificate_is_parted_from_its_issuer(line: str, name: str, issuer: str | None) -> None:
    (found,) = read_text(f"Ana Ruiz\nSkills\nSQL\nCourses\n{line}").resume["certificates"]

    assert (found["name"], found.get("issuer"), found["date"]) == (name, issuer, "2023")


def test_a_grid_of_languages_is_read_downwards() -> None:
    assert read_text("Languages\nPolish\tFrench\nNative\tBasic").resume["languages"] == [
        {"language": "Polish", "fluency": "Native"},
        {"language": "French", "fluency": "Basic"},
    ]


def certificates_in(lines):
    return read_text(f"Ana Ruiz\n\nCertifications\n{lines}").resume["certificates"]


def test_a_licence_below_a_certificate_is_not_its_issuer():
    assert certificates_in("Forklift certified, 2024\nValid Illinois driver's license") == [
        {"name": "Forklift certified", "date": "2024"},
        {"name": "Valid Illinois driver's license"},
    ]


@pytest.mark.parametrize(
    "line", ["Registered Nurse, expires 10/2027", "Carné de carretillero, válido hasta 2027"]
)
def test_an_expiry_is_not_the_date_of_a_certificate(line):
    assert certificates_in(line) == [{"name": line}]
