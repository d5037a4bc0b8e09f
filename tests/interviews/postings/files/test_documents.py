import pytest

from tests.interviews.cvs.reading.documents import make_docx, make_pdf, make_scanned_pdf

from .samples import PROSE, make_zip, read, refusal, summary


@pytest.mark.parametrize(
    "text",
    [
        "Cook, Orbe\nWok, grill, oven\nWe pay well",
        "Description\nWok and grill",
        "[Remote] Cook\nWok",
        "# Cook\n\n| Company | Position |\n|---|---|\n| Orbe | Cook |\n\nWok\nGrill\nOven",
        "Wok\nGrill\n\n| Company | Position |\n|---|---|\n| Orbe | Cook |",
        "Puesto:\tCocinera\nEmpresa:\tOrbe\nFunciones:\tWok y parrilla",
    ],
)
def test_text_is_one_posting_even_when_it_resembles_data(text: str) -> None:
    assert summary(text, "job.txt") == [("", "", text)]


def test_a_pdf_has_its_wrapped_lines_joined() -> None:
    lines = ["Analyst", PROSE, "- Power BI", "- Python"]

    assert read(make_pdf(lines), "job.txt")[0].text.splitlines() == lines


def test_a_docx_keeps_its_lists() -> None:
    assert read(make_docx(["Requisitos", "- Inglés"]))[0].text == "Requisitos\n- Inglés"


def test_a_scan_has_no_text() -> None:
    assert refusal(make_scanned_pdf()).startswith("No text found")


def test_a_zip_is_read_member_by_member_past_the_bad_ones() -> None:
    members: dict[str, bytes | str] = {
        "a/one.csv": "title,description\nCook,Wok",
        "__MACOSX/a/._one.csv": b"\0\5",
        "shell.html": '<div id="root"></div>',
        "shell_files/app.js": "start()",
        "inner.zip": make_zip({"x.txt": "Oven"}),
        "two.txt": "Grill",
    }

    table, shell, inner, text = read(make_zip(members), "all.zip")

    assert (table.source, table.text) == ("all.zip/a/one.csv, row 2", "Wok")
    assert "Paste the text" in shell.problem
    assert "ZIP inside a ZIP" in inner.problem
    assert text.text == "Grill"
