import pytest
from hypothesis import given
from hypothesis import strategies as st

from interviews.thinness import lacks


@pytest.mark.parametrize(
    ("story", "missing"),
    [
        ("Yes, I have used Power BI a lot, for 3 years.", ["action", "where", "result"]),
        ("Sí, lo usé en Orbe durante dos años.", ["action", "result"]),
        ("Built sales dashboards in Power BI in 2021.", ["where", "result"]),
        ("Monté los paneles de ventas en Power BI.", ["where", "result"]),
        ("At Orbe I built the sales dashboards.", ["result"]),
        ("Hice paneles de ventas en las prácticas.", ["result"]),
        ("Built dashboards that saved a day each week.", ["where"]),
        ("En Orbe monté 12 paneles de ventas.", []),
        ("In my last job I rebuilt the reports, so we closed sooner.", []),
        ("word " * 40, []),
        ("", []),
    ],
)
def test_what_a_story_lacks(story, missing):
    assert lacks(story, skill_names=["Power BI"]) == missing


@given(st.text(), st.lists(st.text(), max_size=2))
def test_a_chosen_place_settles_where_and_nothing_else(story, names):
    otherwise = [part for part in lacks(story, skill_names=names) if part != "where"]

    assert lacks(story, skill_names=names, has_place=True) == otherwise
