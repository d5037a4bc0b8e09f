from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone, translation

from interviews.drafts import save_draft
from interviews.lifecycle import finish
from skillmemory.answers import remember
from skillmemory.episodes import Occasion
from skillmemory.models import Answer, Origin, Setting
from skillmemory.procedures.preferences import Preferences, set_preferences
from skillmemory.retrieval.recalling import look_for, recall
from skillmemory.roles import correct_role, role_for
from skillmemory.statements import Statement
from skillmemory.taxonomy.corrections import mark_same
from tests.curating import skill
from tests.scenes import card_for, interview_for, known, run_work, tell

CONTAINERS = "I put the app in containers, so that it starts with one command."
TEAM = "I led five people through a merger, and tracked the work in Jira."
GUEST = "A furious guest shouted at the desk. I listened until he calmed down."


@pytest.fixture
def memory(owner):
    known(owner, "Docker", CONTAINERS)
    known(owner, "Leadership", TEAM)
    known(owner, "Complaint handling", GUEST)


def texts(owner, request, **options):
    return [found.text for found in recall(owner, request, **options)]


@pytest.mark.parametrize(
    ("request_", "story", "reason"),
    [
        ("what did I say about docker?", CONTAINERS, "It is your answer on “docker”."),
        ("¿Qué dije sobre liderazgo de equipos?", TEAM, "It is your answer on"),
        ("Have I ever used Jira?", TEAM, "Its story mentions “Jira”."),
        ("la vez que tranquilicé a un cliente enfadado", GUEST, "It has these words"),
        ("merger", TEAM, "It has these words"),
    ],
)
def test_an_answer_is_recalled_at_once_with_its_reason(owner, memory, request_, story, reason):
    first = recall(owner, request_)[0]

    assert (first.layer, first.text) == ("semantic", story)
    assert first.reason.startswith(reason)
    assert first.skill in first.source


def test_deeds_tie_a_request_to_a_story_that_shares_no_word_or_language_with_it(owner, memory):
    known(owner, "Cold calling", "Eighty dials a day to independent grocers.")
    wounds = known(owner, "Cura de heridas", "Llevaba las úlceras por presión de toda la planta.")

    candidates = look_for(owner, "the bedsore that needed debridement").candidates

    assert [c.memory.answer for c in candidates if c.evidence["deeds_lead"] > 0.1] == [wounds]
    assert candidates[0].memory.answer == wounds


def test_near_misses_and_strangers_recall_nothing(owner, outsider, memory):
    for request in (
        "Kubernetes",
        "Trello",
        "What did I tell Nubla?",
        "how to boil rice",
        "zz",
        "bla",
        "",
        "?",
    ):
        assert recall(owner, request) == []
    assert recall(outsider, "Docker") == []
    assert recall(owner, "Docker", is_sample=True) == []


def test_the_answer_on_a_skill_comes_before_a_story_that_names_it(owner):
    known(owner, "Jira", stance="no")
    known(owner, "Leadership", TEAM)

    assert texts(owner, "Jira") == ["You said “not yet” to “Jira”.", TEAM]
    with translation.override("es"):
        assert recall(owner, "Jira")[0].reason == "Es tu respuesta sobre «Jira»."


def test_of_two_equal_memories_the_newer_comes_first(owner):
    for wording in ("Docker", "Terraform"):
        known(owner, wording, "I used it for Zorbuild.")
    first, second = (found.answer for found in recall(owner, "my work at Zorbuild"))
    job = Occasion(Origin.INTERVIEW, "interview:1", (("Engineer", "Nubla"),))
    for answer in (first, second):
        remember(owner, answer.skill_id, answer.wording, Statement.of(answer.latest), job)

    for older, newer in ((first, second), (second, first)):
        Answer.objects.filter(pk=older.pk).update(updated_at=timezone.now() - timedelta(days=400))
        Answer.objects.filter(pk=newer.pk).update(updated_at=timezone.now())
        assert [found.answer for found in recall(owner, "Nubla")] == [newer, older]


def test_a_company_recalls_the_words_that_it_was_told(owner, memory):
    interview = interview_for(owner, "Python", company="Nubla S.L.")
    tell(interview, "Python", "I wrote the billing service.")
    finish(interview)
    run_work()
    known(owner, "Python", "I teach it now.")

    told, summary = recall(owner, "What did I tell Nubla?")

    assert (told.layer, told.text) == ("episodic", "I wrote the billing service.")
    assert told.reason.endswith("You have changed it since.")
    assert summary.text.startswith("1 of 1 question answered.")
    assert texts(owner, "my last interview") == [summary.text]
    assert texts(owner, "What did I tell Nubla about Docker?") == []
    assert texts(owner, "Python") == ["I teach it now."]
    assert texts(owner, "What did I tell Nubla?", layers=["semantic"]) == []


def test_a_story_follows_its_role_to_a_corrected_employer(owner):
    role = role_for(owner, title="Cook", employer="Hotel Brisamar", start="", end="")
    statement = Statement("yes", CONTAINERS, setting=Setting.ROLE, role_id=role.pk)
    remember(owner, skill("docker").pk, "Docker", statement, Occasion(Origin.MY_SKILLS))
    assert texts(owner, "mi trabajo en Brisamar") == [CONTAINERS]

    correct_role(role, title="Cook", employer="Orbeluz", start="", end="")

    assert texts(owner, "mi trabajo en Brisamar") == []
    assert recall(owner, "my job at Orbeluz")[0].reason == "It happened at Orbeluz."


def test_a_same_skill_ruling_holds_for_recall(owner):
    known(owner, "Docker", CONTAINERS)
    mark_same(owner, skill("kubernetes"), skill("docker"))

    assert texts(owner, "Kubernetes") == [CONTAINERS]


def test_a_draft_is_labelled_and_follows_every_confirmed_answer(owner, outsider):
    known(owner, "Leadership", TEAM)
    question = card_for(interview_for(owner, "Jira"), "Jira").question
    save_draft(question, Statement("yes", "I set up the boards"), None)

    assert [found.layer for found in recall(owner, "Jira")] == ["semantic", "working"]
    assert texts(owner, "Jira", limit=1) == [TEAM]
    assert texts(owner, "mis borradores") == ["I set up the boards"]
    assert texts(owner, "Leadership") == [TEAM]
    assert texts(outsider, "my drafts") == []


def test_cv_preferences_come_back_only_when_asked_for(owner):
    known(owner, "Docker", CONTAINERS)
    set_preferences(owner, Preferences(most_bullets=3))

    (found,) = recall(owner, "How do I like my CV?")

    assert (found.layer, found.text) == ("procedural", "Most bullets per role: 3")
    assert texts(owner, "Is Docker on my CV?") == [CONTAINERS]


def test_more_answers_cost_no_more_queries(owner):
    def queries(*wordings):
        for wording in wordings:
            known(owner, wording, TEAM)
        recall(owner, "Jira")
        with CaptureQueriesContext(connection) as captured:
            recall(owner, "Jira")
        return len(captured)

    assert queries("Docker", "Python") == queries("Scrum", "Excel")
