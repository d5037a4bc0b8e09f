import json
from contextlib import suppress

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from accounts.refusals import Refusal
from accounts.tokens import issue_token
from skillmemory.procedures.preferences import LABELS, Preferences, describe, preferences_of

EVERYTHING = {
    "language": "posting",
    "paper": "letter",
    "pages": 1,
    "dates": "numeric",
    "first_sections": ["skills", "education"],
    "most_bullets": 3,
    "stories": "apart",
    "summary": False,
    "hidden_contacts": ["phone"],
    "never_print": ["Photoshop", "no"],
}
PAGE = "/settings/cv/"


def test_preferences_survive_yaml_and_are_each_described():
    preferences = Preferences.from_dict(EVERYTHING)
    assert yaml.safe_load(yaml.safe_dump(preferences.as_dict())) == EVERYTHING
    assert (
        Preferences.from_dict(yaml.safe_load(yaml.safe_dump(Preferences().as_dict())))
        == Preferences()
    )
    assert len(describe(preferences)) == len(EVERYTHING)
    assert "Sections that come first: Skills, Education" in describe(preferences)
    assert describe(Preferences()) == []


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ([], "names and values"),
        ({"add_skills": ["Rust"]}, "add_skills"),
        ({"pages": True}, "one of: 1, 2"),
        ({"most_bullets": 10**30}, "most_bullets"),
        ({"first_sections": "skills"}, "must be a list"),
        ({"hidden_contacts": [{}]}, "one of: email"),
        ({"never_print": ["\0?"]}, "a letter or a digit"),
    ],
)
def test_a_bad_value_is_named(values, cause):
    with pytest.raises(Refusal, match=cause):
        Preferences.from_dict(values)


@given(
    st.dictionaries(
        st.sampled_from(list(LABELS)),
        st.recursive(st.none() | st.booleans() | st.integers() | st.text(), st.lists, max_leaves=3),
        max_size=2,
    )
)
def test_whatever_is_accepted_reads_back_the_same(values):
    accepted = Preferences()
    with suppress(Refusal):
        accepted = Preferences.from_dict(values)
    assert Preferences.from_dict(accepted.as_dict()) == accepted


def test_the_page_saves_one_persons_preferences(signed_in, owner, outsider):
    form = {name: value for name, value in EVERYTHING.items() if name != "summary"}
    form |= {"section_1": "skills", "section_3": "education", "never_print": "Photoshop\r\n\r\nno"}
    assert signed_in.post(f"{PAGE}?job=²", form).url == PAGE
    assert preferences_of(owner).as_dict() == EVERYTHING
    assert preferences_of(outsider) == Preferences()
    assert '<option value="education" selected>' in signed_in.get(PAGE).text


def test_a_refused_form_keeps_what_was_typed(signed_in, owner):
    form = {"dates": "year", "stories": "role", "never_print": "Photoshop\n???"}
    page = signed_in.post(PAGE, form).text
    assert "a letter or a digit" in page
    assert "Photoshop\n???" in page
    assert preferences_of(owner) == Preferences()


def test_the_api_replaces_them_all_or_names_the_fault(client, owner, outsider):
    def call(method, user, body=""):
        headers = {"Authorization": f"Bearer {issue_token(user, 'test')}"}
        return client.generic(method, "/api/v1/preferences", json.dumps(body), headers=headers)

    assert call("PUT", owner, EVERYTHING).json() == EVERYTHING
    refused = call("PUT", owner, {"paper": "a3"})
    assert (refused.status_code, refused.json()["detail"]) == (
        422,
        "“paper” must be one of: a4, letter.",
    )
    assert call("PUT", owner, []).status_code in (400, 422)
    assert call("GET", owner).json() == EVERYTHING
    assert call("GET", outsider).json() == call("PUT", owner, {}).json() == Preferences().as_dict()
