import json
from copy import deepcopy

import pytest
from pytest_django.asserts import assertContains

from interviews.cvs.library import add_pasted_cv
from interviews.tailoring import editing
from interviews.tailoring.composing import compose
from interviews.tailoring.review import Review
from skillmemory.answers import forget
from tests.interviews.tailoring.conftest import RESUME
from tests.interviews.tailoring.scenes import bullets, tailor, told

pytestmark = pytest.mark.usefixtures("cv")

TRANSLATION = "Escribí los scripts de la oficina"


def story_of(tailored):
    (story,) = (line for line in compose(tailored).lines() if line.is_story)
    return story


def save_lines(client, tailored, boxes, language="en"):
    url = f"/jobs/{tailored.posting_id}/cv/lines/"
    return client.post(url, {"language": language, **boxes})


@pytest.fixture
def tailored(owner):
    told(owner, "Python", "I did some of the scripts")
    return tailor(owner, "Python")


def test_roles_with_the_same_bullets_are_undone_apart(owner):
    resume = deepcopy(RESUME)
    resume["work"][1]["highlights"] = own = resume["work"][0]["highlights"]
    add_pasted_cv(owner, json.dumps(resume))
    tailored = tailor(owner, "Excel")

    editing.set_undone(tailored, compose(tailored).changes[0].key, is_undone=True)
    assert bullets(tailored, role=0) == own != bullets(tailored, role=1)


def test_an_edited_story_is_what_waits_for_translation(tailored):
    tailored.language = "es"
    editing.reword(tailored, {story_of(tailored).key: "Wrote the scripts of the office"})
    waiting = [line.text for line in Review(compose(tailored)).untranslated]
    assert "Wrote the scripts of the office" in waiting

    editing.reword(tailored, {story_of(tailored).key: TRANSLATION})
    assert bullets(tailored)[0] == TRANSLATION
    tailored.language = "en"
    assert bullets(tailored)[0] == "Wrote the scripts of the office"


def test_a_summary_in_the_other_language_is_flagged_and_can_be_translated(tailored):
    editing.set_summary(tailored, "An assistant with a head for figures")
    tailored.language = "es"
    (line,) = (line for line in Review(compose(tailored)).untranslated if "head" in line.text)

    editing.reword(tailored, {line.key: "Auxiliar con cabeza para los números"})
    assert compose(tailored).plain()["basics"]["summary"] == "Auxiliar con cabeza para los números"


def test_a_stale_tab_neither_misfiles_nor_wipes_a_translation(signed_in, tailored):
    box = f"blank-{story_of(tailored).key}"
    save_lines(signed_in, tailored, {box: TRANSLATION}, "es")
    save_lines(signed_in, tailored, {box: ""}, "es")

    assert bullets(tailored)[0] != TRANSLATION
    tailored.language = "es"
    assert bullets(tailored)[0] == TRANSLATION


def test_a_refused_text_is_back_in_its_box(signed_in, tailored):
    long = "word " * 500
    line = save_lines(signed_in, tailored, {f"line-{story_of(tailored).key}": long})
    summary = signed_in.post(f"/jobs/{tailored.posting_id}/cv/summary/", {"summary": long})

    for page in (line, summary):
        assertContains(page, "2000 characters at most")
        assertContains(page, f"{long}</textarea>", count=1)


def test_words_for_a_line_that_has_gone_are_shown_back(signed_in, owner, tailored):
    key = story_of(tailored).key
    told(owner, "Python", "Wrote one script")
    page = save_lines(signed_in, tailored, {f"line-{key}": "Automated the rota"})
    assertContains(page, "no longer on the CV: “Automated the rota”")


def test_forgetting_an_answer_drops_its_edits_and_translations(signed_in, owner, tailored):
    story = story_of(tailored)
    editing.reword(tailored, {story.key: "Wrote the scripts"})
    editing.reword(tailored, {story.key: TRANSLATION}, "es")
    assert owner.rewordings.count() == 2

    forget(story.answer)
    assert not owner.rewordings.exists()
