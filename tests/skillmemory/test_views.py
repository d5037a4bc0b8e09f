import pytest
from django.utils.html import escape
from pytest_django.asserts import assertContains, assertNotContains

from skillmemory.models import Answer
from tests.scenes import known


def test_my_skills_lists_only_my_answers(signed_in, owner, outsider):
    known(owner, "Liderazgo", "Led five people")
    known(outsider, "Excel", "Somebody else")

    page = signed_in.get("/skills/")
    assertContains(page, "Led five people")
    assertNotContains(page, "Somebody else")


@pytest.mark.parametrize("query", ["team leadership", "lideraz", "ALMACEN cinco"])
def test_search_finds_a_skill_in_any_wording_or_by_its_story(signed_in, owner, query):
    wanted = known(owner, "Liderazgo", "Dirigí a cinco personas de almacén")
    known(owner, "Excel", "Pivot tables")

    assert list(signed_in.get("/skills/", {"q": query}).context["page"]) == [wanted]


@pytest.mark.parametrize("query", ["%", "'; --", "\0zz", "x" * 5000])
def test_search_takes_any_text_literally(signed_in, owner, query):
    known(owner, "Excel", "Pivot tables")
    assertContains(signed_in.get("/skills/", {"q": query}), "No answer matches")


def test_adding_a_skill_reads_its_level_from_the_name(signed_in, owner):
    signed_in.post("/skills/new/", {"skill": "inglés B2", "stance": "yes"})

    answer = owner.answers.get()
    assert (answer.skill.slug, answer.latest.level) == ("english", "b2")


def test_adding_a_known_skill_asks_before_replacing_its_answer(signed_in, owner):
    known(owner, "Liderazgo", "Old story")
    form = {"skill": "leadership", "stance": "yes", "text": "New story"}

    asked = signed_in.post("/skills/new/", form)
    assertContains(asked, "Old story", status_code=409)
    assertContains(asked, "New story", status_code=409)

    signed_in.post("/skills/new/", form | {"base": asked.context["form"]["base"].value()})
    assert owner.answers.get().latest.text == "New story"


def test_a_nameless_skill_is_refused_and_its_story_kept(signed_in):
    page = signed_in.post("/skills/new/", {"skill": "?!", "stance": "yes", "text": "My story"})
    assertContains(page, "Give the name of a skill.", status_code=422)
    assertContains(page, "My story", status_code=422)


def test_an_edit_shows_in_the_history_and_is_not_a_use(signed_in, owner):
    answer = known(owner, "Excel", "First words")
    form = {"stance": "yes", "text": "<b>Second</b> words", "base": answer.current_id}

    page = signed_in.post(f"/skills/{answer.pk}/", form, follow=True)
    assertContains(page, "First words")
    assertContains(page, "&lt;b&gt;Second&lt;/b&gt; words")
    assert owner.answers.get().usage_count == 1


def test_a_stale_edit_keeps_its_text(signed_in, owner):
    answer = known(owner, "Excel", "One")
    known(owner, "Excel", "Two")

    form = {"stance": "yes", "text": "Three", "base": answer.current_id}
    assertContains(signed_in.post(f"/skills/{answer.pk}/", form), "Three", status_code=409)
    assert owner.answers.get().latest.text == "Two"


@pytest.mark.parametrize(("form", "left"), [({}, 2), ({"twins": "on"}, 1)])
def test_forgetting_offers_the_answers_that_share_the_story(signed_in, owner, form, left):
    answer = known(owner, "Excel", "One story")
    known(owner, "SQL", "One story")
    known(owner, "Python", "Another")

    signed_in.post(f"/skills/{answer.pk}/forget/", form)
    assert Answer.objects.count() == left


def test_a_question_is_answered_by_recall_with_its_layer_and_reason(signed_in, owner):
    known(owner, "Liderazgo", "Dirigí a cinco personas de almacén")
    known(owner, "Excel", "Pivot tables")

    page = signed_in.get("/skills/", {"q": "What have I said about team leadership?"})
    memory = page.context["recalled"][0]
    assertContains(page, "Dirigí a cinco personas", count=1)
    for shown in (memory.layer.label, memory.source, memory.reason):
        assert shown
        assertContains(page, escape(shown))
    assertNotContains(page, "Pivot tables")


def test_an_answer_found_both_ways_is_listed_once_and_obeys_the_filter(signed_in, owner):
    known(owner, "Excel", "Pivot tables")

    assertContains(signed_in.get("/skills/", {"q": "Excel"}), "Pivot tables", count=1)
    assertContains(signed_in.get("/skills/", {"q": "Excel", "stance": "no"}), "No answer matches")


def test_a_licence_is_not_asked_for_a_level(signed_in, owner):
    for wording, is_asked in (("forklift licence", False), ("Excel", True)):
        page = signed_in.get(f"/skills/{known(owner, wording).pk}/")
        assert ('name="level"' in page.text) == is_asked


def test_an_english_date_reads_the_same_in_every_country(signed_in, owner):
    known(owner, "Excel")
    owner.answers.update(updated_at="2024-02-01T12:00Z")
    assert "1 Feb 2024" in signed_in.get("/skills/").text
