import pytest
from django.core.exceptions import ValidationError
from hypothesis import given
from hypothesis import strategies as st

from interviews.cvs.editing import listings
from interviews.cvs.editing.fields import LastMonth
from interviews.cvs.editing.forms import SkillsForm
from interviews.cvs.reading.addresses import as_link
from interviews.cvs.reading.transcript import transcribe
from skillmemory.language.folding import words

FIELD = LastMonth("End")


@pytest.mark.parametrize(
    "typed",
    ["03/2021", "3/2021", "3/21", "3 2021", "2021-03", "March 2021", "mar. 21", "25/03/2021"],
)
def test_a_month_is_taken_as_people_type_it(typed):
    assert FIELD.clean(typed) == "2021-03"


@pytest.mark.parametrize("typed", ["", "Present", "actualidad"])
def test_a_job_that_goes_on_has_no_end(typed):
    assert FIELD.clean(typed) == ""


@pytest.mark.parametrize("typed", ["March", "13/2021", "2019-2021", "2021 or so", "3/9999"])
def test_what_is_not_one_date_is_refused(typed):
    with pytest.raises(ValidationError, match="not one date"):
        FIELD.clean(typed)


@pytest.mark.parametrize("line", ["French (B2)", "French: B2", "French - B2", "French B2"])
def test_a_language_is_parted_from_its_level(line):
    assert listings.language_from(line) == {"language": "French", "fluency": "B2"}


@pytest.mark.parametrize("text", ["javascript:alert(1)", "my site", "ana@example.com", "localhost"])
def test_only_a_web_address_is_a_link(text):
    assert as_link(text) == ""


@given(st.lists(st.sampled_from([*"(),;:", ": ", " - ", " ", "\n", "Excel", "basic", "C++"])))
def test_a_list_of_skills_loses_no_word(pieces):
    typed = " ".join(pieces)
    form = SkillsForm([], {"lines": typed})

    assert form.is_valid()
    assert sorted(words(transcribe({"skills": form.result()}))[1:]) == sorted(words(typed))
