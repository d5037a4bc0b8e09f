import json

from interviews.cvs.reading import ReadCV, read_file, read_text


def read(resume: object) -> ReadCV:
    return read_file(json.dumps(resume).encode(), "resume.json")


def test_a_resume_is_kept_and_each_highlight_is_a_line() -> None:
    resume = {
        "basics": {"name": "Ana Ruiz", "location": {"city": "Lugo"}},
        "work": [{"name": "Dia", "position": "Cajera", "highlights": ["Cobro", "Arqueo"]}],
        "skills": [{"name": "Ofimática", "keywords": ["Excel", "Word"]}],
    }

    cv = read(resume)

    assert cv.resume == resume
    assert cv.text == "Ana Ruiz\nLugo\nCajera | Dia\nCobro\nArqueo\nOfimática | Excel, Word"


def test_old_names_and_loose_values_are_brought_to_the_schema() -> None:
    role = {"company": "Dia", "startDate": "2019-03-01", "endDate": "Present", "summary": None}

    assert read({"work": [role], "skills": ["Excel"]}).resume == {
        "work": [{"name": "Dia", "startDate": "2019-03"}],
        "skills": [{"name": "Excel"}],
    }


def test_what_the_schema_lacks_is_kept_as_unplaced() -> None:
    cv = read({"work": [{"name": "Dia", "startDate": "long ago"}], "licences": ["Carné B"]})

    assert cv.resume["meta"] == {"unplaced": ["long ago", "Carné B"]}


def test_a_fence_a_comment_and_a_trailing_comma_are_forgiven() -> None:
    text = '```json\n// Mine\n{"basics": {"name": "Ana Ruiz", "label": "a,]",},}\n```'

    assert read_text(text).resume == {"basics": {"name": "Ana Ruiz", "label": "a,]"}}
