import json

import pytest

from interviews.cvs.library import add_pasted_cv
from interviews.tailoring import editing
from interviews.tailoring.access import tailored_for
from interviews.tailoring.composing import compose
from tests.interviews.tailoring.conftest import RESUME
from tests.interviews.tailoring.scenes import problems, skills, tailor
from tests.scenes import job, known

pytestmark = pytest.mark.usefixtures("cv")


def with_cv(owner, **sections):
    add_pasted_cv(owner, json.dumps(RESUME | sections))


def test_a_listed_level_is_raised_to_the_one_confirmed(owner):
    with_cv(owner, skills=[{"name": "Basic Excel"}])
    known(owner, "advanced Excel")
    assert skills(tailor(owner, "Advanced Excel")) == ["Excel (Advanced)"]


def test_a_declined_level_is_never_printed(owner):
    known(owner, "basic SQL")
    known(owner, "advanced SQL", stance="no")
    resume = compose(tailor(owner, "Advanced SQL")).plain()
    assert resume["skills"][0] == {"name": "SQL", "level": "Basic"}


def test_a_skill_that_a_bullet_names_is_not_listed_against_a_not_yet(owner):
    with_cv(owner, skills=[{"name": "Photoshop"}])
    known(owner, "Excel", stance="no")
    assert skills(tailor(owner, "Excel")) == ["Photoshop"]


def test_an_undone_skill_does_not_come_back_from_a_bullet(owner):
    with_cv(owner, skills=[{"name": "Photoshop"}])
    known(owner, "Excel")
    tailored = tailor(owner, "Excel")
    (added,) = (change for change in compose(tailored).changes if change.action == "skill")
    editing.set_undone(tailored, added.key, is_undone=True)
    assert skills(tailored) == ["Photoshop"]


def test_an_unknown_duty_is_not_printed_as_a_skill(owner):
    posting = job(owner, "Zorbix")
    known(owner, "Zorbix")
    skill = posting.requirements.get().skill
    type(skill).objects.filter(pk=skill.pk).update(name_en="Prepare the zorbix trays")
    tailored = tailored_for(owner, posting.pk)

    assert skills(tailored) == [row["name"] for row in RESUME["skills"]]
    assert problems(tailored) == ["“Zorbix” is left out: it needs a story to read well on a CV."]


def test_a_level_in_the_persons_own_words_is_not_shortened_by_translation(owner):
    with_cv(owner, languages=[{"language": "French", "fluency": "B2 level"}])
    tailored = tailor(owner, "Excel")
    tailored.language = "es"
    assert compose(tailored).plain()["languages"][0]["fluency"] == "B2 level"
