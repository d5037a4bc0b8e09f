"""What a posting's title and trade say about its words."""

import pytest

from interviews.postings.extraction import extract
from skillmemory.taxonomy.catalogue import bundled_lexicon
from tests.interviews.postings.extraction.reading import asked, read, slugs, wanted

NURSE = "\nQualifications:\n- RN license"


@pytest.mark.parametrize(
    ("posting", "title", "slug"),
    [
        ("ER Registered Nurse\nQualifications:\n- Critical thinking", "", "emergency-nursing"),
        ("Requirements:\n- Critical thinking", "ICU Nurse - Nights", "critical-care"),
        ("Requisitos:\n- Carnet B", "FONTANERO/A (REF. 123)", "plumbing"),
        ("Fontanera\nRequisitos:\n- Carnet B", "", "plumbing"),
        ("Requisitos:\n- Carnet B", "Administrativo con inglés", "english"),
        ("Se requiere experiencia como fontanero.", "", "plumbing"),
    ],
)
def test_the_job_itself_is_required(posting, title, slug):
    required = [s for s in read(posting, title).skills if s.importance == "required"]

    assert slug in {s.concept.slug for s in required if s.concept and not s.is_aside}


def test_a_title_that_the_text_lacks_has_no_place_in_it():
    apart, within = read("Excel", "Senior Plumber"), read("Hello\nSenior Plumber", "Senior Plumber")

    assert (apart.skills[0].text, apart.skills[0].start, apart.skills[0].end) == ("Plumber", 0, 0)
    assert [(skill.start, skill.end) for skill in within.skills] == [(13, 20)]


@pytest.mark.parametrize(
    ("posting", "meant", "not_meant"),
    [
        (
            "Requisitos:\n- Experiencia con Spark, AWS Glue y EMR para procesar datos.",
            "amazon-emr",
            "electronic-health-records",
        ),
        (f"Duties:\n- Chart in the EMR{NURSE}", "electronic-health-records", "amazon-emr"),
        (
            f"Duties:\n- Schedules home visits and coordinates POC with the doctor.{NURSE}",
            "care-planning",
            "proof-of-concept",
        ),
        (
            f"{NURSE}\n- Evaluates patient response to interventions every shift.",
            "patient-assessment",
            "response-to-intervention",
        ),
        (
            f"Duties:\n- Oversee patient care, with LVN and HHA supervision on every case.{NURSE}",
            "patient-care",
            "practical-nurse-licence",
        ),
        (
            f"{NURSE}\n- Manages care for a group of five adult patients.",
            "registered-nurse-licence",
            "managed-care",
        ),
        (f"{NURSE}\n- Home Care Home Base experience is a plus", "homecare-homebase", "home-care"),
        (
            "Funciones:\n- Recepción y validación de datos de proveedores\nRequisitos:\n- SQL",
            "data-quality",
            "reception",
        ),
        (
            "Tareas:\n- Mantenimiento y ampliación de la cartera de clientes\nRequisitos: inglés",
            "prospecting",
            "maintenance",
        ),
        (
            "Line Cook\nRequirements:\n- Swift service at peak hours\n- Food hygiene certificate",
            "food-handler-certificate",
            "swift",
        ),
    ],
)
def test_a_word_has_the_sense_of_its_trade(posting, meant, not_meant):
    assert not_meant in {concept.slug for concept in bundled_lexicon().concepts.values()}
    assert slugs(posting) & {meant, not_meant} == {meant}


@pytest.mark.parametrize(
    ("title", "duty", "slug"),
    [
        ("Receptionist", "Handle confidential information", "confidentiality"),
        ("Accountant", "Explain variances", "variance-analysis"),
        ("Contable", "Colaborar en los cierres mensuales", "financial-close"),
        ("Accountant", "Assist with tax projects", None),
        ("Receptionist", "Deliver outstanding service", None),
    ],
)
def test_a_deed_gives_its_skill_only_to_words_that_say_the_same(title, duty, slug):
    posting = f"Responsibilities:\n- {duty}"
    told = {s.concept.slug for s in read(posting, title).skills if s.concept and s.end}

    assert slug in told if slug else told <= {"taxation"}


@pytest.mark.parametrize(
    ("posting", "names"),
    [
        (
            "We need nurses with experience in dementia care and wound care"
            " across Warwickshire, Solihull and Birmingham.",
            ["dementia care", "wound care"],
        ),
        (
            "Requisitos:\n- Linux\n- Redes\nSalario: a convenir\nFecha: 3 de marzo\n"
            "Comienzo: Inmediato\nSolicitudes: Por correo\nContacto: Marta Quiles\n"
            "Teléfono: 600 000 000\nCorreo-E: rrhh@example.com",
            ["Linux", "Redes"],
        ),
        ("Requisitos:\n- Excel\n- Preguntar por Marta Quiles", ["Excel"]),
        ("Requisitos:\n- Experiencia en soldadura en la zona de Tudela y Calahorra", ["soldadura"]),
        ("Requirements:\n- Excel\n- Requisition: Open", ["Excel"]),
        ("Requisitos: Excel.\nLos especificados en las Bases del concurso.", ["Excel"]),
    ],
)
def test_places_people_and_forms_are_not_skills(posting, names):
    assert asked(posting) == names


def test_a_town_in_the_title_is_no_skill():
    assert asked("Excel", "Plumber - Solihull") == ["Plumber", "Excel"]


def test_the_employers_name_counts_only_where_it_is_asked_for():
    def found(text):
        return [s.text for s in extract(text, bundled_lexicon(), company="Shopify").skills]

    assert found("Requirements:\n- Help Shopify with payroll") == ["payroll"]
    assert found("Requirements:\n- Experience with Shopify") == ["Shopify"]


@pytest.mark.parametrize("case", [str, str.upper])
def test_a_field_of_study_is_asked_once_as_its_condition(case):
    assert asked(case("Requisitos:\n- Grado Medio en Informática\n- SQL")) == ["SQL"]
    assert slugs(
        case(
            "Qualifications:\n- Statistics skills\n- Bachelor's degree in Computer Science,"
            " Mathematics, Statistics or a similar subject"
        )
    ) == {"statistics"}


@pytest.mark.parametrize(
    "posting",
    [
        "Funciones: tendido de cables, montaje de cuadros eléctricos y lectura de planos.",
        "Requirements:\n- Experience with bank reconciliation and payroll\n- Advanced Excel",
    ],
)
def test_a_posting_in_capitals_reads_the_same(posting):
    assert wanted(posting.upper()) == [name.upper() for name in wanted(posting)] != []
