import docx
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from interviews.cvs.reading import read_file

from .documents import saved


def test_a_table_of_dates_and_roles_is_read_across() -> None:
    document = docx.Document()
    document.add_heading("Experiencia")
    table = document.add_table(2, 2)
    for row, (dates, title) in enumerate(
        [("2020 - 2023", "Cajera"), ("2018 - 2020", "Reponedora")]
    ):
        table.cell(row, 0).text = dates
        table.cell(row, 1).text = f"{title}, Dia"
        table.cell(row, 1).add_paragraph("Turno de noche", "List Bullet")

    work = read_file(saved(document), "cv.docx").resume["work"]

    assert [(role["position"], role["startDate"], role["highlights"]) for role in work] == [
        ("Cajera", "2020", ["Turno de noche"]),
        ("Reponedora", "2018", ["Turno de noche"]),
    ]


def test_a_table_with_headings_side_by_side_is_read_down() -> None:
    document = docx.Document()
    table = document.add_table(2, 2)
    for index, text in enumerate(["Skills", "Languages", "Excel", "French (basic)"]):
        table.cell(*divmod(index, 2)).text = text

    assert read_file(saved(document), "cv.docx").text == "Skills\nExcel\nLanguages\nFrench (basic)"


def test_the_header_and_footer_give_details_and_join_no_section() -> None:
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Ana Ruiz"
    document.sections[0].footer.paragraphs[0].text = "ana@example.com"
    document.add_paragraph("Skills\nExcel")

    assert read_file(saved(document), "cv.docx").resume == {
        "basics": {"name": "Ana Ruiz", "email": "ana@example.com"},
        "skills": [{"name": "Excel"}],
    }


def test_a_text_box_is_read_once_and_hidden_text_never() -> None:
    box = "<w:txbxContent><w:p><w:r><w:t>Ana Ruiz</w:t></w:r></w:p></w:txbxContent>"
    compatibility = 'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
    document = docx.Document()
    document.add_paragraph().add_run().element.append(
        parse_xml(
            f"<mc:AlternateContent {compatibility} {nsdecls('w')}>"
            f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback></mc:AlternateContent>"
        )
    )
    document.add_paragraph().add_run("Delete this tip").font.hidden = True

    assert read_file(saved(document), "cv.docx").text == "Ana Ruiz"


def test_an_unknown_town_under_the_dates_is_not_the_employer() -> None:
    document = docx.Document()
    document.add_heading("Experiencia")
    margin, entry = document.add_table(1, 2).rows[0].cells
    for cell, lines in ((margin, ("2020 - 2023", "Abadiño")), (entry, ("Soldador", "Gestamp"))):
        for line in lines:
            cell.add_paragraph(line)

    (role,) = read_file(saved(document), "cv.docx").resume["work"]

    assert (role["position"], role["name"]) == ("Soldador", "Gestamp")
