import json
from copy import deepcopy

import pytest

from interviews.cvs.library import add_pasted_cv
from interviews.tailoring import editing
from interviews.tailoring.access import tailored_for
from interviews.tailoring.composing import compose
from interviews.tailoring.rendering import Format, render
from interviews.tailoring.review import Review
from tests.interviews.tailoring.conftest import RESUME
from tests.interviews.tailoring.scenes import bullets, skills, tailor, told
from tests.scenes import card_for, interview_for, known, press

pytestmark = pytest.mark.usefixtures("cv")

OWN = RESUME["work"][0]["highlights"]


def test_the_most_relevant_bullets_and_skills_come_first(owner):
    tailored = tailor(owner, "Excel")

    assert bullets(tailored) == [OWN[1], OWN[0], OWN[2]]
    assert skills(tailored) == ["Excel", "Photoshop", "Stock control"]


def test_a_story_becomes_a_tidy_line_under_its_role(owner):
    told(owner, "Python", "Yes, at Almendro I wrote a Python script for the rota.", "Almendro")
    assert bullets(tailor(owner, "Python"), role=1)[0] == "Wrote a Python script for the rota"


def test_a_story_with_no_role_goes_among_the_projects(owner):
    told(owner, "Python", "Wrote a bird counter in Python", employer=None)
    assert compose(tailor(owner, "Python")).plain()["projects"] == [
        {"name": "Personal projects", "highlights": ["Wrote a bird counter in Python"]}
    ]


def test_a_role_gains_three_stories_at_most_and_each_once(owner):
    tools = ["Docker", "Terraform", "Jira", "Figma"]
    for tool in tools:
        told(owner, tool, f"Set up {tool}")
    told(owner, "Kubernetes", "Set up Docker")
    tailored = tailor(owner, *tools[1:], "Kubernetes", preferred=tools[:1])

    assert bullets(tailored) == ["Set up Docker", "Set up Terraform", "Set up Jira", *OWN]
    assert "Figma" in skills(tailored)


def test_only_a_yes_is_printed_and_only_at_the_level_given(owner):
    known(owner, "basic SQL")
    known(owner, "SAP", "Reading the manual", stance="learning")
    known(owner, "Docker", stance="no")
    resume = compose(tailor(owner, "Advanced SQL", "SAP", "Docker", "Rust")).plain()

    assert resume["skills"][0] == {"name": "SQL", "level": "Basic"}
    assert not any(word in json.dumps(resume) for word in ("SAP", "manual", "Docker", "Rust"))


def test_languages_and_licences_go_to_their_own_sections(owner):
    for wording in ("French B2", "German B1", "forklift licence"):
        known(owner, wording)
    resume = compose(tailor(owner, "French B2", "German B1", "Forklift licence")).plain()

    assert resume["languages"][1:] == [
        {"language": "French", "fluency": "B2"},
        {"language": "German", "fluency": "B1"},
    ]
    assert resume["certificates"] == [{"name": "Forklift licence"}]


def test_a_listed_skill_takes_the_postings_wording(owner):
    assert skills(tailor(owner, "Inventory control")) == ["Inventory control", "Photoshop", "Excel"]


def test_a_skill_that_a_bullet_names_is_listed_but_one_only_implied_is_not(owner):
    resume = deepcopy(RESUME)
    resume["work"][2]["highlights"] = ["Built a web shop with Django"]
    add_pasted_cv(owner, json.dumps(resume))

    assert skills(tailor(owner, "Python", "Django")) == [
        "Django",
        "Photoshop",
        "Stock control",
        "Excel",
    ]


def test_added_skills_get_a_group_among_groups_and_repeat_nothing(owner):
    groups = [{"name": "Office", "keywords": ["Salesforce reports and admin work"]}]
    add_pasted_cv(owner, json.dumps(RESUME | {"skills": groups}))
    known(owner, "basic SQL")

    assert compose(tailor(owner, "SQL", "Salesforce")).plain()["skills"] == [
        {"name": "Key skills", "keywords": ["SQL (Basic)"]},
        *groups,
    ]


def test_words_kept_for_one_job_reach_only_its_cv(signed_in, owner):
    told(owner, "Python", "Wrote scripts")
    interview = interview_for(owner, "Python")
    press(signed_in, card_for(interview, "Python"), "answer", text="Wrote tests", only_here="1")

    assert bullets(tailored_for(owner, interview.postings.get().pk))[0] == "Wrote tests"
    assert bullets(tailor(owner, "Python"))[0] == "Wrote scripts"


def test_a_draft_never_reaches_a_cv(signed_in, owner):
    interview = interview_for(owner, "Python")
    press(signed_in, card_for(interview, "Python"), "draft", text="Unconfirmed")
    assert compose(tailored_for(owner, interview.postings.get().pk)).plain() == RESUME


def test_undoing_every_change_gives_the_original_back(owner):
    told(owner, "Python", "Wrote scripts")
    known(owner, "French B2")
    tailored = tailor(owner, "Python", "Excel", "Inventory control", "French B2")
    editing.set_summary(tailored, "For this job")
    assert compose(tailored).plain() != RESUME

    for change in compose(tailored).changes:
        editing.set_undone(tailored, change.key, is_undone=True)
    assert compose(tailored).plain() == RESUME


def test_an_edited_line_serves_the_next_cv_until_the_story_changes(owner):
    told(owner, "Python", "I did some scripts")
    first = tailor(owner, "Python")
    (story,) = (line for line in compose(first).lines() if line.is_story)
    editing.reword(first, {story.key: "Automated the rota in Python"})
    assert bullets(tailor(owner, "Python"))[0] == "Automated the rota in Python"

    told(owner, "Python", "Wrote one script")
    assert bullets(first)[0] == "Wrote one script"


def test_coverage_is_counted_before_and_after(owner):
    known(owner, "Python")
    review = Review(compose(tailor(owner, "Excel", "Python", "Rust")))
    assert (review.before.met, review.after.met, review.after.total) == (1, 2, 3)


def test_the_check_names_what_is_missing(owner):
    add_pasted_cv(owner, json.dumps(RESUME | {"basics": {"name": "Begoña Peña"}}))
    problems = [problem.message for problem in Review(compose(tailor(owner, "Rust"))).problems]

    assert problems == [
        "There is no e-mail address.",
        "There is no phone number.",
        "1 required skill is not answered yet.",
    ]


class TestInTheOtherLanguage:
    @pytest.fixture
    def tailored(self, owner):
        tailored = tailor(owner, "Excel")
        tailored.language = "es"
        return tailored

    def test_headings_dates_and_known_names_follow_and_prose_is_flagged(self, tailored):
        review = Review(compose(tailored))
        work, *_, languages = review.outline.sections

        assert (work.title, work.entries[0].period) == ("Experiencia", "Mar 2021 – actualidad")
        assert languages.runs[0].items == ["Español (Nativo)", "Francés (A2)"]
        flagged = {line.text for line in review.untranslated}
        assert {*OWN, "Office assistant"} <= flagged
        assert not {"Excel", "Photoshop"} & flagged

    def test_a_translation_is_typed_once(self, owner, tailored):
        line = next(line for line in compose(tailored).lines() if line.text == OWN[1])
        editing.reword(tailored, {line.key: "Preparé el informe semanal en Excel"})

        later = tailor(owner, "Excel")
        assert bullets(later)[0] == OWN[1]
        later.language = "es"
        assert bullets(later)[0] == "Preparé el informe semanal en Excel"


class TestFittingThePage:
    def one_page_with(self, owner, count):
        resume = deepcopy(RESUME)
        resume["work"][1]["highlights"] += [
            f"Tidied the shelves of aisle {'x' * n}" for n in range(count)
        ]
        add_pasted_cv(owner, json.dumps(resume))
        tailored = tailor(owner, "Excel", "Python")
        tailored.pages = 1
        return tailored

    def cuts(self, tailored):
        return [change for change in compose(tailored).changes if change.action == "cut"]

    def test_routine_lines_are_cut_in_sight_and_can_be_put_back(self, owner):
        tailored = self.one_page_with(owner, 50)
        cuts = self.cuts(tailored)
        assert compose(tailored).page_count == 1
        assert all(cut.line.text.startswith("Tidied") for cut in cuts)

        editing.set_undone(tailored, cuts[0].key, is_undone=True)
        assert cuts[0].line.text in bullets(tailored, role=1)
        assert compose(tailored).page_count == 1

    def test_a_story_never_pushes_out_a_line_of_a_cv_that_fitted(self, owner):
        just_fits = 50 - len(self.cuts(self.one_page_with(owner, 50)))
        tailored = self.one_page_with(owner, just_fits)
        told(owner, "Python", "Wrote the scripts that close the month for the office. " * 4)

        assert [cut.line.is_story for cut in self.cuts(tailored)] == [True]


class TestARewriterIsNotTrusted:
    def rewriting(self, start, proposal):
        return lambda lines: {line.key: proposal for line in lines if line.text.startswith(start)}

    def test_a_skill_that_it_adds_is_in_no_export(self, owner):
        rewrite = self.rewriting("Built", "Built the weekly stock report in Excel and Rust")
        resume = compose(tailor(owner, "Rust"), rewrite).plain()

        assert "Rust" not in json.dumps(resume)
        assert b"Rust" not in render(resume, Format("md"), "en", "a4")

    def test_titles_employers_and_dates_are_out_of_its_reach(self, owner):
        tailored = tailor(owner, "Excel", title="Office Manager")
        work = compose(tailored, self.rewriting("", "Office Manager")).plain()["work"]

        facts = ("name", "position", "startDate")
        assert [[row[f] for f in facts] for row in work] == [
            [row[f] for f in facts] for row in RESUME["work"]
        ]
        assert "Office Manager" not in json.dumps(work)

    def test_a_stronger_verb_is_rejected(self, owner):
        rewrite = self.rewriting("Helped", "Led the migration of the ERP")
        assert bullets(tailor(owner, "Rust"), rewrite=rewrite) == OWN

    @pytest.mark.parametrize(("number", "passes"), [("14", False), ("4", True)])
    def test_a_number_must_be_the_same_number(self, owner, number, passes):
        proposal = f"Coordinated {number} volunteers at the summer fair"
        found = bullets(tailor(owner, "Rust"), role=1, rewrite=self.rewriting("Coord", proposal))
        assert (found == [proposal]) is passes

    def test_roles_that_it_leaves_out_all_remain(self, owner):
        sheet = compose(tailor(owner, "Rust"), self.rewriting("Coord", "Coordinated 4 volunteers"))

        assert [len(row["highlights"]) for row in sheet.plain()["work"]] == [3, 1, 1]
        assert [change.before for change in sheet.changes] == RESUME["work"][1]["highlights"]
