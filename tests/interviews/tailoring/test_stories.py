import json
from copy import deepcopy

import pytest

from interviews.cvs.library import add_pasted_cv
from interviews.tailoring.composing import compose
from interviews.tailoring.rendering import Format, render
from tests.interviews.tailoring.conftest import RESUME
from tests.interviews.tailoring.scenes import bullets, problems, tailor, told
from tests.scenes import job, known

pytestmark = pytest.mark.usefixtures("cv")


def test_a_story_with_no_role_goes_under_the_employer_that_it_names(owner):
    known(owner, "Python", "Yes, at Almendro I wrote the rota in Python.")
    assert bullets(tailor(owner, "Python"), role=1)[0] == "Wrote the rota in Python"


@pytest.mark.parametrize(
    "story", ["Booked Orbe deliveries in SAP", "Ran SAP at Orbe, and later at Almendro"]
)
def test_a_story_of_no_one_place_reads_as_other_experience(owner, story):
    known(owner, "SAP", story)
    resume = compose(tailor(owner, "SAP")).plain()

    assert resume["work"] == RESUME["work"]
    printed = render(resume, Format.markdown, "en", "a4").decode()
    assert f"\n## Other experience\n\n- {story}\n" in printed
    assert "Projects" not in printed


def test_two_roles_at_one_employer_are_not_guessed_between(owner):
    resume = deepcopy(RESUME)
    resume["work"][1]["name"] = "Orbe"
    add_pasted_cv(owner, json.dumps(resume))
    known(owner, "SAP", "Ran SAP at Orbe")

    (group,) = compose(tailor(owner, "SAP")).plain()["projects"]
    assert group["highlights"] == ["Ran SAP at Orbe"]


def test_a_heading_goes_with_the_last_of_its_stories(owner):
    told(owner, "Python", "Wrote a bird counter in Python", employer=None)
    sheet = compose(tailor(owner, "Python"))
    stories = frozenset(line for line in sheet.lines() if line.is_story)
    assert "projects" not in sheet.plain(without=stories)


def test_a_story_ends_like_the_cvs_own_bullets(owner):
    resume = deepcopy(RESUME)
    for row in resume["work"]:
        row["highlights"] = [f"{text}." for text in row["highlights"]]
    add_pasted_cv(owner, json.dumps(resume))
    told(owner, "Python", "Wrote scripts")
    assert bullets(tailor(owner, "Python"))[0] == "Wrote scripts."


@pytest.mark.parametrize(
    ("story", "name"),
    [("Wrote scripts that Nubla would like", "Nubla"), ("At Brisa I wrote scripts", "Brisa")],
)
def test_a_story_that_names_another_employer_is_pointed_out(owner, story, name):
    job(owner, "Excel", company="Nubla")
    told(owner, "Python", story, "Orbe")
    assert problems(tailor(owner, "Python")) == [
        f"A story names another employer, {name}. Check that it belongs here."
    ]
