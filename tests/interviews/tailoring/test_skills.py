import json

import pytest

from interviews.cvs.library import add_pasted_cv
from interviews.tailoring import editing
from interviews.tailoring.access import tailored_for
from interviews.tailoring.composing import compose
from interviews.tailoring.rendering.layout import laid_out
from interviews.tailoring.rendering.sheet import sheet_of
from interviews.tailoring.review import Review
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


def test_a_certificate_waits_for_the_persons_translation_unless_it_has_one_name(owner):
    with_cv(owner, certificates=[{"name": "Forklift licence"}, {"name": "ACCA"}])
    tailored = tailor(owner, "Excel")
    tailored.language = "es"
    waiting = Review(compose(tailored)).untranslated
    (line,) = (line for line in waiting if line.section == "certificates")
    assert line.text == "Forklift licence"

    editing.reword(tailored, {line.key: "Carné de carretillero"})
    assert compose(tailored).plain()["certificates"] == [
        {"name": "Carné de carretillero"},
        {"name": "ACCA"},
    ]


def test_added_soft_skills_follow_those_of_the_trade(owner):
    for wording in ("Teamwork", "SAP"):
        known(owner, wording)
    listed = skills(tailor(owner, "Teamwork", preferred=["SAP"]))
    assert listed == ["SAP", "Teamwork", "Photoshop", "Stock control", "Excel"]


@pytest.mark.parametrize("heading", ["OTROS DATOS", "Additional information:"])
def test_a_catch_all_heading_is_not_printed_under_ours(owner, heading):
    with_cv(owner, meta={"unplaced": [heading, "Own car", "References", "On request"]})
    tailored = tailor(owner, "Excel")
    assert compose(tailored).plain()["meta"]["unplaced"] == ["Own car", "References", "On request"]
    assert not any("no section" in problem for problem in problems(tailored))


def test_a_wanted_licence_in_no_section_joins_the_certificates(owner):
    with_cv(owner, meta={"unplaced": ["Valid forklift licence", "Own car"]})
    resume = compose(tailor(owner, "Forklift licence")).plain()
    assert resume["certificates"] == [{"name": "Valid forklift licence"}]
    assert resume["meta"]["unplaced"] == ["Own car"]
    assert "certificates" not in compose(tailor(owner, "Excel")).plain()


def test_a_licence_that_the_cv_lacks_makes_no_certificates_of_its_loose_lines(owner):
    with_cv(owner, meta={"unplaced": ["Available from May", "Own car"]})
    assert "certificates" not in compose(tailor(owner, "Forklift licence")).plain()


@pytest.mark.parametrize(
    ("degree", "subject", "printed"),
    [
        ("Grado", "Enfermería", "Grado en Enfermería"),
        ("BSc", "Physics", "BSc in Physics"),
        ("Diploma in Care", "Dementia", "Diploma in Care, Dementia"),
    ],
)
def test_a_degree_reads_as_it_is_said(degree, subject, printed):
    outline = laid_out({"education": [{"studyType": degree, "area": subject}]}, "en")
    assert outline.sections[0].entries[0].heading == printed


def test_text_in_no_section_is_pointed_out_only_while_it_is_printed(owner):
    with_cv(owner, meta={"unplaced": ["Valid forklift licence"]})
    for skill, is_printed in (("Excel", True), ("Forklift licence", False)):
        assert any("no section" in each for each in problems(tailor(owner, skill))) == is_printed


def test_certificates_take_a_line_each_with_or_without_an_issuer():
    (part,) = sheet_of(
        {"certificates": [{"name": "BLS", "issuer": "AHA"}, {"name": "PALS"}]}, "en"
    ).parts
    assert [(item.heading, item.place) for item in part.items] == [("BLS, AHA", ""), ("PALS", "")]
