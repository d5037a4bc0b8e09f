import pytest

from skillmemory.language.decoding import decode


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "“These are the people” who keep iOrbe’s procedures",
        "Técnica de almacén: 1º turno, 30.000 € al año",
    ],
)
def test_a_few_signs_outside_ascii_come_back_as_written(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_one_sign_is_enough_to_tell_utf_8():
    table = "company,title,description,salary\r\n,,,€\r\nOrbe,Analyst,SQL and reporting,30000\r\n"
    assert decode(table.encode()) == table
