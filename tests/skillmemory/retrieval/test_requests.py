import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillmemory.retrieval.requests import read_request

COMPANIES = ("Nubla S.L.", "The Marlin Quay Hotel", "Orange")


@pytest.mark.parametrize(
    ("text", "topic", "companies"),
    [
        ("What did I say about wound care?", "wound care", set()),
        ("¿Qué le conté a nubla sobre nóminas?", "nóminas", {"Nubla S.L."}),
        ("night shifts at the Marlin Quay", "night shifts", {"The Marlin Quay Hotel"}),
        ("what did I tell orange", "", {"Orange"}),
        ("squeezing orange juice at a hotel", "squeezing orange juice at a hotel", set()),
        ("anything on IT support?", "IT support", set()),
    ],
)
def test_the_question_and_the_companies_are_taken_off_the_topic(text, topic, companies):
    request = read_request(text, COMPANIES)

    assert (request.topic, request.companies) == (topic, companies)


def test_a_word_of_the_frame_may_belong_to_a_name():
    assert read_request("tell me about time management").readings[-2] == "time management"


def test_capitals_make_a_name_only_where_they_stand_out():
    assert read_request("my work at Hospital San Telmo").names == ("san", "telmo")
    assert read_request("Working With Difficult People").names == ()


@given(st.text(), st.lists(st.text(max_size=8), max_size=3))
def test_any_text_is_read_into_parts_of_itself(text, companies):
    request = read_request(text, companies)

    assert all(part in request.rest for part in (request.topic, *request.readings))
    assert request.companies <= set(companies)
