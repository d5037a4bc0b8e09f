import pytest

from tests.interviews.postings.extraction.reading import asked, only, read, wanted


@pytest.mark.parametrize(
    ("posting", "required", "preferred"),
    [
        ("Excel required, SAP a plus.", ["Excel"], ["SAP"]),
        ("Must have SQL; Docker and Helm are nice to have.", ["SQL"], ["Docker", "Helm"]),
        ("Must know Python and Docker is a plus.", ["Python"], ["Docker"]),
        ("Imprescindible Excel y se valorará SAP.", ["Excel"], ["SAP"]),
        ("El inglés es imprescindible y el francés es un plus.", ["inglés"], ["francés"]),
        (
            "Excel (excluyente), SAP (deseable), inglés (no excluyente).",
            ["Excel"],
            ["SAP", "inglés"],
        ),
        ("Requisitos: Excel; valorable Power BI; inglés.", ["Excel", "inglés"], ["Power BI"]),
        ("Requisitos:\n- Excel\n- Deseable: SAP\n- Inglés", ["Excel", "Inglés"], ["SAP"]),
        ("Requirements:\n- SQL\n- Tableau (nice to have)\n- Java", ["SQL", "Java"], ["Tableau"]),
        ("Nice to have: GraphQL. Requirements: React.", ["React"], ["GraphQL"]),
        ("Preferred Qualifications\n- You have used Jira", [], ["Jira"]),
        ("Ideally you know Figma. Sketch is required.", ["Sketch"], ["Figma"]),
        ("Required skills: budgeting. Bonus: NetSuite.", ["budgeting"], ["NetSuite"]),
        ("Phlebotomy is desirable but not essential.", [], ["Phlebotomy"]),
        ("Sería un plus conocer Docker. Necesitas saber Java.", ["Java"], ["Docker"]),
        ("You should be comfortable with Excel and ideally SQL.", ["Excel"], ["SQL"]),
    ],
)
def test_a_cue_governs_only_its_own_part(posting, required, preferred):
    assert wanted(posting, "required") == required
    assert wanted(posting, "preferred") == preferred


def test_requirements_preferences_and_perks_on_one_line_stay_apart():
    skills = read("Requisitos: Power BI. Se valorará: SAP. Ofrecemos: clases de inglés").skills

    assert [(s.text, s.importance) for s in skills] == [
        ("Power BI", "required"),
        ("SAP", "preferred"),
    ]


@pytest.mark.parametrize(
    "posting",
    [
        "Responsibilities:\n- Bank reconciliation",
        "Funciones: conciliación bancaria.",
        "Te encargarás de la conciliación bancaria.",
    ],
)
def test_a_skill_named_only_among_the_tasks_is_a_duty(posting):
    assert only(posting).importance == "duty"


def test_repeats_merge_into_the_strongest():
    skill = only(
        "Funciones: uso de Excel.\nDeseable: Microsoft Excel.\nRequisitos: Excel avanzado."
    )

    assert (skill.importance, skill.level, skill.quote) == (
        "required",
        "advanced",
        "Excel avanzado.",
    )


@pytest.mark.parametrize(
    ("posting", "kept"),
    [
        ("No se requiere experiencia en SAP. Imprescindible Excel.", "Excel"),
        ("No es necesario saber inglés, pero sí francés.", "francés"),
        ("No hace falta carnet de conducir. Se requiere soldadura.", "soldadura"),
        ("Sin experiencia previa en ventas. Imprescindible catalán.", "catalán"),
        (
            "No prior knowledge of SAP, Sage or Xero is needed. Bookkeeping is essential.",
            "Bookkeeping",
        ),
        ("No experience needed, Excel required.", "Excel"),
        ("Python is not required, but SQL is.", "SQL"),
        ("You don't need a driving licence. Must know Jira.", "Jira"),
        ("Training in SAP provided. Requirements: data entry.", "data entry"),
    ],
)
def test_what_is_not_needed_is_left_out(posting, kept):
    assert wanted(posting) == [kept]


@pytest.mark.parametrize(
    "aside",
    [
        "About us: We are a leader in machine learning.",
        "Acme builds logistics software with Python.",
        "Somos una agencia de marketing digital.",
        "Empresa dedicada a la soldadura busca recepcionista.",
        "We offer yoga and an AWS certification budget.",
        "Benefits: Python training, Spanish classes.",
        "Se ofrece formación en ventas.",
        "Clases de inglés gratuitas.",
        "Our office has Slack, a gym and table tennis.",
        "You will work with our Python developers and the marketing team.",
        "Tus datos se tratarán conforme al RGPD.",
        "Lugar de trabajo: Java, Indonesia.",
        "Location:\nJava",
        "Horario de lunes a viernes.",
    ],
)
def test_blurb_perks_and_terms_ask_for_nothing(aside):
    assert asked(f"{aside}\nRequirements: payroll") == ["payroll"]
    assert asked(f"{aside}\nImprescindible Excel.") == ["Excel"]


def test_terms_in_a_list_of_requirements_are_left_out():
    posting = "Requisitos: ser mayor de 18 años, residir en Bilbao o Getxo, vehículo propio y TPV."

    assert wanted(posting) == ["TPV"]


def test_a_label_with_its_value_below_does_not_end_the_section():
    assert wanted("Requirements\nReports to:\nHead of Sales\nSQL", "required") == ["SQL"]


def test_a_list_ends_where_the_offer_begins_even_with_no_heading():
    assert wanted("Requirements\nSQL\nWe offer a lot.\nYoga and photography") == ["SQL"]
