import pytest
from fpdf import FPDF

from interviews.cvs.reading import ReadCV, read_file

from .documents import Text, column, make_laid_out_pdf, make_pdf

ROLES = ["Analista, Nubla, 2021-2023", "Becaria, Orbe, 2020"]


def read(*pages: list[Text]) -> ReadCV:
    return read_file(make_laid_out_pdf(*pages), "cv.pdf")


def roles(cv: ReadCV) -> list[tuple[str, str, str]]:
    return [(role["position"], role["name"], role["startDate"]) for role in cv.resume["work"]]


def assert_columns_stay_apart(cv: ReadCV) -> None:
    assert roles(cv) == [("Analista", "Nubla", "2021"), ("Becaria", "Orbe", "2020")]
    assert cv.resume["skills"] == [{"name": "SQL"}, {"name": "Excel"}]
    assert {*ROLES, "SQL", "Excel"} <= set(cv.text.splitlines())


def test_columns_at_the_same_heights_are_read_one_after_the_other() -> None:
    left, right = ["Experiencia", *ROLES], ["Habilidades", "SQL", "Excel"]

    assert_columns_stay_apart(read(column(50, 100, left) + column(380, 100, right)))


def test_columns_stay_apart_even_without_headings() -> None:
    assert_columns_stay_apart(read(column(50, 100, ROLES) + column(380, 100, ["SQL", "Excel"])))


def test_a_sidebar_and_a_footer_leave_the_name_and_bullets_alone() -> None:
    sidebar = column(
        30, 60, ["Contactar", "mj@example.com", "", "Aptitudes principales", "Power BI"]
    )
    main = column(220, 100, ["Experiencia", ROLES[0], "• Preparé los informes de"])
    name = Text(220, 62, "María José Núñez", size=24)

    cv = read(
        [*sidebar, name, *main, Text(280, 820, "Page 1 of 2")],
        [*column(220, 60, ["ventas", "• Formé al equipo"]), Text(280, 820, "Page 2 of 2")],
    )

    assert cv.resume["basics"]["name"] == "María José Núñez"
    assert cv.resume["work"][0]["highlights"] == [
        "Preparé los informes de ventas",
        "Formé al equipo",
    ]
    assert "Page" not in cv.text


def test_dates_in_either_margin_stay_with_their_role() -> None:
    headers = ["Analista, Nubla", "• Informes", "Becaria, Orbe", "• Archivo"]
    dates = ["2021 - 2023", "", "2020"]
    heading = [Text(50, 80, "Experiencia")]
    expected = [("Analista", "Nubla", "2021"), ("Becaria", "Orbe", "2020")]

    assert roles(read(heading + column(50, 100, headers) + column(480, 100, dates))) == expected
    assert roles(read(heading + column(50, 100, dates) + column(150, 100, headers))) == expected


def test_a_range_that_wraps_in_the_margin_is_kept_out_of_the_duties() -> None:
    margin = column(50, 100, ["Experience", "March 2019 –", "June 2021"])

    cv = read(margin + column(150, 114, ["Cook, Nando's", "• Ran the grill"]))

    assert cv.resume["work"][0]["endDate"] == "2021-06"
    assert cv.resume["work"][0]["highlights"] == ["Ran the grill"]


def test_letter_spacing_is_closed_up() -> None:
    cv = read(column(50, 100, ["A N A   R U I Z", "S K I L L S", "Excel"]))

    assert cv.text == "ANA RUIZ\nSKILLS\nExcel"
    assert cv.resume == {"basics": {"name": "ANA RUIZ"}, "skills": [{"name": "Excel"}]}


def test_a_wrapped_bullet_is_one_line() -> None:
    duty = "Reconciled the accounts of " + ", ".join(f"Branch {n}" for n in range(25)) + " in SAP"

    cv = read_file(make_pdf(["Experience", ROLES[0], f"• {duty}", "• Payroll"]), "cv.pdf")

    assert cv.resume["work"][0]["highlights"] == [duty, "Payroll"]


def test_a_running_header_is_read_once() -> None:
    header = Text(50, 30, "Ana Ruiz - ana@example.com")

    cv = read([header, *column(50, 200, ["Skills", "SQL"])], [header, *column(50, 200, ["Excel"])])

    assert cv.resume["skills"] == [{"name": "SQL"}, {"name": "Excel"}]


@pytest.mark.parametrize("angle", [90, -90])
def test_a_page_drawn_sideways_is_read_upright(angle: int) -> None:
    pdf = FPDF(unit="pt")
    pdf.add_page()
    pdf.set_font("Helvetica")
    with pdf.rotation(angle, 300, 400):
        pdf.text(200, 300, "Ana Ruiz")
        pdf.text(200, 320, "Skills")

    assert read_file(bytes(pdf.output()), "cv.pdf").text == "Ana Ruiz\nSkills"


def test_bold_type_alone_parts_a_title_from_its_employer() -> None:
    header = [Text(50, 114, "Shift Supervisor", bold=True), Text(130, 114, "Brightloom")]

    cv = read([Text(50, 100, "Experience"), *header, Text(50, 128, "2020 - 2022")])

    assert roles(cv) == [("Shift Supervisor", "Brightloom", "2020")]


def test_centred_headings_open_no_column() -> None:
    headings = [Text(270, 100, "Experience"), Text(270, 170, "Skills"), Text(270, 212, "Languages")]
    body = column(50, 114, [*ROLES, "", "", "", "SQL", "Excel", "", "French (B2)"])

    cv = read(headings + body)

    assert_columns_stay_apart(cv)
    assert cv.resume["languages"] == [{"language": "French", "fluency": "B2"}]


def test_a_large_name_may_take_three_lines() -> None:
    name = [Text(50, 60 + 30 * n, word, size=26) for n, word in enumerate(("ANA", "RUIZ", "GIL"))]

    cv = read(name + column(50, 160, ["Experiencia", *ROLES, "Habilidades", "SQL"]))

    assert cv.resume["basics"]["name"] == "ANA RUIZ GIL"


def test_a_duty_that_wraps_short_of_the_page_margin_stays_whole() -> None:
    duty = "Raised a first round of funding from three banks, two angels and the Northern"
    summary = (
        "Founder of two firms, who has hired, trained and led teams in sales, in support and in"
    )

    cv = read(
        [
            *column(
                50, 60, [f"{summary} product design.", "", "Experience", ROLES[0], f"• {duty}"]
            ),
            Text(57, 130, "Fund"),
        ]
    )

    assert cv.resume["work"][0]["highlights"] == [f"{duty} Fund"]


def test_duties_that_start_level_with_the_dates_leave_the_header_whole() -> None:
    header = [Text(50, 100, "Cook, Nando's"), Text(200, 100, "2019 - 2021")]

    cv = read([Text(50, 80, "Experience"), *header, Text(320, 100, "• Ran the grill")])

    assert roles(cv) == [("Cook", "Nando's", "2019")]
    assert cv.resume["work"][0]["highlights"] == ["Ran the grill"]


def test_a_title_that_wraps_in_its_cell_stays_whole() -> None:
    title = column(50, 100, ["Assistant Director of Student", "Housing"])
    others = [Text(205, 100, "Unite"), Text(400, 100, "2019 - 2021")]

    cv = read([Text(50, 80, "Experience"), *title, *others])

    assert roles(cv) == [("Assistant Director of Student Housing", "Unite", "2019")]


def test_schools_that_no_word_identifies_are_found_by_their_place() -> None:
    schools = [Text(50, 100, "INSEAD", bold=True), Text(50, 142, "Fresno State", bold=True)]
    studies = ["MBA Strategy", "2018 - 2019", "", "B.A. - History", "2011 - 2015"]

    cv = read([Text(50, 80, "Education", size=14), *schools, *column(50, 114, studies)])

    assert [(e["institution"], e["studyType"], e["area"]) for e in cv.resume["education"]] == [
        ("INSEAD", "MBA", "Strategy"),
        ("Fresno State", "B.A.", "History"),
    ]


def test_a_large_name_is_found_beside_small_print() -> None:
    top = [Text(50, 60, "Photo"), Text(200, 60, "Ana Ruiz Gil", size=20)]

    cv = read([*top, *column(50, 100, ["Experiencia", *ROLES])])

    assert cv.resume["basics"]["name"] == "Ana Ruiz Gil"
