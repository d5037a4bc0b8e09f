import json

from hypothesis import given
from hypothesis import strategies as st

from interviews.cvs.reading import ReadCV, read_file, read_text

from .resumes import FULL_RESUME, assert_valid

FIELDS = st.sampled_from(
    [
        *sorted(FULL_RESUME.keys() - {"meta"}),
        *("name", "url", "email", "startDate", "period", "date", "summary", "description"),
        *("highlights", "keywords", "location", "profiles", "items", "roles", "experience"),
        *("custom", "customFields", "website", "content", "type", "company", "text"),
    ]
)
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(FIELDS, inner, max_size=4),
    max_leaves=12,
)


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
    assert cv.text == (
        "Ana Ruiz\nLugo\nExperience\nCajera | Dia\nCobro\nArqueo\nSkills\nOfimática | Excel, Word"
    )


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


def test_every_field_of_the_schema_is_kept() -> None:
    assert read(FULL_RESUME).resume == FULL_RESUME


def test_an_address_that_the_schema_would_reject_is_completed_or_unplaced() -> None:
    cv = read({"basics": {"url": "ana.dev/año", "email": "ask me"}})

    assert cv.resume == {
        "basics": {"url": "https://ana.dev/a%C3%B1o"},
        "meta": {"unplaced": ["ask me"]},
    }


@given(st.dictionaries(FIELDS, ANYTHING), st.lists(FIELDS, min_size=1, max_size=3))
def test_any_shape_becomes_a_valid_resume_and_loses_no_text(source: dict, path: list[str]) -> None:
    marked: object = "Zyxwv"
    for name in path[1:]:
        marked = [{name: marked}]

    cv = read({"basics": None} | source | {path[0]: marked})

    assert_valid(cv.resume)
    assert "Zyxwv" in cv.text


@given(st.dictionaries(FIELDS, ANYTHING), st.dictionaries(FIELDS, ANYTHING), ANYTHING)
def test_any_shape_of_reactive_resume_becomes_a_valid_resume(
    basics: dict, sections: dict, custom: object
) -> None:
    source = {"basics": basics | {"name": "Ana"}, "sections": sections, "customSections": custom}

    assert_valid(read(source).resume)
