import pytest

from interviews.postings.files import AmbiguousColumns

from .samples import PROSE, make_csv, make_xlsx, read, summary

HEADER = ["title", "company", "description"]
ROW = ["Técnica", "Peña, S.L.", 'Excel; "SAP"\ne inglés']
EXPECTED = [tuple(ROW)]


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252", "mac_roman"])
def test_separator_and_encoding_are_detected(separator: str, encoding: str) -> None:
    assert summary(make_csv([HEADER, ROW], separator).encode(encoding)) == EXPECTED


def test_a_title_loses_its_tags_and_entities_in_any_case() -> None:
    rows = [HEADER, ["<B>T&EACUTE;CNICO</B><br>de almacÃ©n", *ROW[1:]]]

    assert summary(make_csv(rows).encode())[0][0] == "TÉCNICO de almacén"


def test_an_accent_far_into_a_windows_file_is_read() -> None:
    data = make_csv([HEADER, *[["Cook", "Orbe", PROSE]] * 200, ROW]).encode("cp1252")

    assert summary(data)[-1:] == EXPECTED


@pytest.mark.parametrize(
    "header",
    [
        ["TÍTULO", "Empresa", "Descripción"],
        ["Job Title", "Company Name", "Job Description (HTML)"],
        ["jobTitle", "companyName", "jobDescription"],
        ["job.title", "job.company.name", "job.description"],
        ["li_title", "li_company", "li_description"],
        ["titulo_oferta", "nombre_empresa", "contenido"],
    ],
)
def test_headers_are_known_in_either_language_and_any_style(header: list[str]) -> None:
    assert summary(make_csv([header, ROW])) == EXPECTED


def test_titles_blank_lines_and_repeated_headers_are_not_rows() -> None:
    rows = read(make_csv([["Job descriptions"], [], HEADER, ROW, ["", "", ""], HEADER, ROW]))

    assert [row.source for row in rows] == ["jobs, row 4", "jobs, row 7"]


def test_empty_and_repeated_rows_are_kept_in_order() -> None:
    texts = ["SQL", "", "Excel", "NA", "SQL", "-"]

    rows = read(make_csv([HEADER, *(["Analyst", "null", text] for text in texts)]))

    assert [row.text for row in rows] == ["SQL", "", "Excel", "", "SQL", ""]
    assert {row.company for row in rows} == {""}


def test_saved_jobs_from_linkedin_have_a_link_and_no_text() -> None:
    [row] = read("Saved Date,Job Url,Job Title,Company Name\n1/2/25,https://a.example/1,Cook,Orbe")

    assert (row.title, row.company, row.text) == ("Cook", "Orbe", "")
    assert row.url == "https://a.example/1"


def test_requirements_join_the_text_under_their_heading() -> None:
    [row] = read("titulo,contenido,oReq,cv\nCocinera,Cocina de hotel,Carné B,Mi CV")

    assert row.text == "Cocina de hotel\n\nRequisitos:\nCarné B"
    assert row.fields == {"cv": "Mi CV"}


def test_the_employers_description_is_never_the_posting() -> None:
    data = make_csv([["title", "company_description"], ["Cook", PROSE]])

    assert summary(data) == [("Cook", "", "")]


def test_a_cell_may_be_very_long() -> None:
    assert len(read(make_csv([HEADER, ["Cook", "Orbe", "x" * 600_000]]))[0].text) == 600_000


@pytest.mark.parametrize(
    ("line", "cause"), [('Cook,Orbe,"Never closed', "quote"), ("Cook,Orbe,Grill, oven", "cells")]
)
def test_one_bad_row_does_not_stop_the_rest(line: str, cause: str) -> None:
    bad, *rest = read(f'title,company,description\n{line}\nA,B,SQL\nC,D,"Go, R"\n', "jobs.csv")

    assert cause in bad.problem
    assert [row.text for row in rest] == ["SQL", "Go, R"]


def test_an_open_quote_does_not_swallow_a_cell_of_several_lines() -> None:
    rows = read('title,description\nA,"Open\nB,"Go\nR"\n"Senior" cook,Wok\n')

    assert [(row.title, row.text) for row in rows[1:]] == [("B", "Go\nR"), ("Senior cook", "Wok")]


def test_names_lose_their_markup() -> None:
    assert summary("title,company\n<b>Cook</b>,PeÃ±a &amp; Co") == [("Cook", "Peña & Co", "")]


def test_the_only_column_of_prose_is_the_text_whatever_its_header() -> None:
    assert summary(make_csv([["title", "blurb"], ["Cook", PROSE]])) == [("Cook", "", PROSE)]


def test_a_table_without_a_header_keeps_its_first_row() -> None:
    assert [row.text for row in read(make_csv([[1, PROSE], [2, PROSE]]), "a.csv")] == [PROSE] * 2


def test_ambiguous_columns_are_asked_about_and_answered() -> None:
    data = make_csv([["a", "b", "c"], ["Cook", PROSE, PROSE.upper()]])

    with pytest.raises(AmbiguousColumns) as raised:
        read(data, "jobs.csv")

    assert raised.value.headers == ["a", "b", "c"]
    assert raised.value.preview == [["Cook", PROSE, PROSE.upper()]]
    assert summary(data, "jobs.csv", text="b", title="a") == [("Cook", "", PROSE)]


def test_two_columns_with_one_name_are_ambiguous() -> None:
    with pytest.raises(AmbiguousColumns):
        read("title,description,description\nCook,Grill,Oven")


def test_every_visible_sheet_of_postings_is_read() -> None:
    sheets = {
        "Notes": [["Column", "Description"], ["title", "The job's name"]],
        "May": [["My jobs"], [], HEADER, ROW],
        "Old": [HEADER, ROW],
        "Junio": [["Puesto", "Descripción"], [112, "Emergencias"]],
    }

    rows = read(make_xlsx(sheets, hidden=["Old"]), "jobs.xlsx")

    assert [(row.source, row.title) for row in rows] == [
        ("jobs.xlsx, sheet “May”, row 4", "Técnica"),
        ("jobs.xlsx, sheet “Junio”, row 2", "112"),
    ]
