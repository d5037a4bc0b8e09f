import pytest

from tests.interviews.postings.extraction.reading import read, wanted


def conditions(posting):
    return [(each.kind, each.minimum, each.or_equivalent) for each in read(posting).conditions]


@pytest.mark.parametrize(
    ("posting", "level", "or_equivalent"),
    [
        ("Bachelor's degree in Accounting, or equivalent experience.", 6, True),
        ("Bachelor's or Master's degree required.", 6, False),
        ("PhD in Physics.", 8, False),
        ("Associate or bachelor's degree required.", 5, False),
        ("Requisitos: Formación Profesional Grado Superior.", 5, False),
        ("Requisitos: egresado de colegio técnico.", None, False),
        ("High school diploma or GED.", 3, False),
        ("Requisitos: Grado Superior o equivalente.", 5, True),
        ("Requisitos: ESO.", 2, False),
        ("Imprescindible titulación en Enfermería.", None, False),
    ],
)
def test_a_degree_is_a_condition_with_its_lowest_level(posting, level, or_equivalent):
    assert conditions(posting) == [("degree", level, or_equivalent)]


@pytest.mark.parametrize(
    ("posting", "years"),
    [
        ("3+ years of experience in payroll.", 3),
        ("Requirements: 3-5 years in retail.", 3),
        ("Minimum of two (2) years of experience.", 2),
        ("Experiencia mínima de un año.", 1),
        ("Se requiere experiencia de 24 meses.", 2),
        ("5 years of experience in sales. At least 2 years of experience.", 5),
    ],
)
def test_years_are_one_condition(posting, years):
    assert conditions(posting) == [("years", years, False)]


@pytest.mark.parametrize(
    "posting",
    [
        "Requisitos: ser mayor de 18 años.",
        "Must be 18 years old.",
        "Se ofrece contrato de 2 años.",
        "Somos una empresa con 15 años de experiencia.",
        "No degree required.",
        "Associates joining us get a mentor.",
        "Por eso te buscamos.",
        "Requirements:\n- A high degree of accuracy and discretion",
        "Waiter\nWith over 20 years of experience in hospitality, Casa Tarn serves 300 guests.",
        "Empresa con 12 años de experiencia busca camarero.",
        "Requirements:\n- Earn the credential within three years of hire",
        "Requirements:\n- Must be 16 years or older",
        "No weekends or night shifts!",
        "Horario de lunes a viernes, fines de semana libres.",
        "Duties:\n- Make travel arrangements for the director",
        "Se necesita cocinero para residencia en Sabiñánigo.",
        "Residencia en Soria necesita cocinero.",
        "Ofrecemos vehículo de empresa.",
        "Requirements:\n- Travel is not required",
        "Requisitos:\n- Tener más de 16 años",
        "Requirements:\n- Pass a 7-year criminal background check",
        "Requirements:\n- A 3-year Controls qualification",
        "Requirements:\n- 0-2 years of experience",
        "Requirements:\n- A passion for the wine industry",
        "Requisitos:\n- Actualizar sus datos (titulaciones, idiomas)",
    ],
)
def test_ages_contracts_and_blurb_set_no_condition(posting):
    assert conditions(posting) == []


@pytest.mark.parametrize(
    "posting", ["Experiencia en el sector sanitario.", "Experience in the beer industry required."]
)
def test_a_sector_is_a_condition_and_not_a_skill(posting):
    assert conditions(posting) == [("sector", None, False)]
    assert wanted(posting) == []


def test_a_condition_has_its_own_importance():
    found = read("Requirements: Bachelor's degree.\nMaster's degree preferred.").conditions

    assert [(each.minimum, each.importance) for each in found] == [
        (6, "required"),
        (7, "preferred"),
    ]


@pytest.mark.parametrize(
    ("line", "years"),
    [
        ("Experiencia mínima de 1 año como mozo de almacén", 1),
        ("Experiencia de dos años como soldador", 2),
        ("Experiencia de 6 meses como camarera de pisos", 0),
    ],
)
def test_time_in_a_named_job_is_a_condition(line, years):
    (found,) = read(f"Requisitos:\n- {line}.").conditions
    assert (found.text, found.minimum) == (line, years)


@pytest.mark.parametrize(
    ("lines", "texts"),
    [
        ("Nursing: 3 years\nHospice: 3 years (Required)", ["Nursing: 3 years", "Hospice: 3 years"]),
        (
            "2 years of experience in sales or marketing, SQL",
            ["2 years of experience in sales or marketing"],
        ),
        ("Experiencia en pastelería de 2 años, inglés", ["Experiencia en pastelería de 2 años"]),
        ("4 years building and leading teams", ["4 years building and leading teams"]),
        ("18 months of welding with proven results", ["18 months of welding"]),
        ("No less than 3 years of welding", ["3 years of welding"]),
        ("2 years in the beer industry", ["2 years in the beer industry"]),
        ("5 years in research, or 2 years in teaching", ["5 years in research"]),
    ],
)
def test_years_say_what_they_are_of(lines, texts):
    assert [each.text for each in read(f"Requirements:\n{lines}").conditions] == texts


@pytest.mark.parametrize(
    ("line", "kind", "text", "importance"),
    [
        ("Must hold an active Texas RN license", "licence", "Texas RN license", "required"),
        (
            "Licensed to practice law in Ohio.",
            "licence",
            "Licensed to practice law in Ohio",
            "required",
        ),
        (
            "RESIDIR EN LA ALMUNIA O ALREDEDORES",
            "residence",
            "RESIDIR EN LA ALMUNIA O ALREDEDORES",
            "required",
        ),
        ("Preferible con residencia en Soria", "residence", "residencia en Soria", "preferred"),
        (
            "Must be authorized to work in the US",
            "permit",
            "authorized to work in the US",
            "required",
        ),
        ("Se ofrece contrato en turnos rotativos", "shifts", "turnos rotativos", "required"),
        ("You may have to work weekends", "shifts", "work weekends", "duty"),
        ("Ability to travel up to 25%", "travel", "Ability to travel up to 25%", "required"),
        ("U.S. citizenship is required", "permit", "U.S. citizenship", "required"),
        ("We cannot sponsor visas", "permit", "cannot sponsor", "required"),
        ("Be willing to relocate to Reno", "residence", "willing to relocate to Reno", "required"),
        ("Imprescindible residente en\nEspaña", "residence", "residente en\nEspaña", "required"),
        ("Ohio CDL license or able to obtain one", "licence", "Ohio CDL license", "preferred"),
        ("Horario de martes a domingo", "shifts", "martes a domingo", "required"),
        ("0-10% travel", "travel", "0-10% travel", "duty"),
        ("Travel as needed", "travel", "Travel as needed", "duty"),
        ("Carnet de conducir y coche propio", "vehicle", "coche propio", "required"),
    ],
)
def test_a_circumstance_is_a_condition_in_the_postings_words(line, kind, text, importance):
    (found,) = read(line).conditions
    assert (found.kind, found.text, found.importance) == (kind, text, importance)


@pytest.mark.parametrize(
    ("line", "required"),
    [
        ("Bachelor's degree or 6 years of experience", [("degree", 6)]),
        ("Master's degree, or a bachelor's degree and 3 years of experience", [("degree", 6)]),
        ("Bachelor's or Master's degree and 3 years of experience", [("degree", 6), ("years", 3)]),
        ("Bachelor's degree in Physics, or related field preferred", []),
    ],
)
def test_one_road_among_several_is_not_required(line, required):
    found = read(f"Requirements:\n- {line}").conditions
    assert [(c.kind, c.minimum) for c in found if c.importance == "required"] == required


@pytest.mark.parametrize(
    ("heading", "degree"),
    [
        ("Requirements", "Degree in Journalism, English or History"),
        ("Requirements", "Bachelor's degree in either Physics or Chemistry"),
        ("Requisitos", "Grado en: Física o Química"),
    ],
)
def test_a_degree_keeps_all_its_fields(heading, degree):
    assert [each.text for each in read(f"{heading}:\n- {degree}").conditions] == [degree]
