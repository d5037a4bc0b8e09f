import io
from concurrent.futures import ThreadPoolExecutor

import pytest
from celery import current_app
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection
from django.utils import translation

from accounts.models import User
from interviews.answering import answer_for_this_job
from interviews.consolidation import consolidate
from interviews.consolidation.tasks import catch_up, consolidate_everyone, consolidate_person
from interviews.drafts import save_draft
from interviews.lifecycle import finish
from interviews.models import Turn
from skillmemory.answers import forget
from skillmemory.graph.models import Night
from skillmemory.graph.signals import consolidated
from skillmemory.graph.summaries import summaries_of, worded
from skillmemory.statements import Statement
from tests.interviews.consolidation.scenes import DOCKER_STORY, JIRA_STORY, age, shown, stored
from tests.scenes import card_for, interview_for, known, run_work, tell


def finished_interview(owner):
    known(owner, "Python", DOCKER_STORY)
    interview = interview_for(owner, "Leadership", "Docker", "Python", "Plimsor", "Welding")
    tell(interview, "Leadership")
    tell(interview, "Leadership", JIRA_STORY)
    tell(interview, "Docker", stance="no")
    tell(interview, "Plimsor", stance="learning")
    answer_for_this_job(card_for(interview, "Python").question, Statement("yes", "Only here."))
    save_draft(card_for(interview, "Welding").question, Statement("yes", "Half a thou"), None)
    finish(interview)
    return interview


def summaries(owner):
    return [worded(summary) for summary in summaries_of(owner)]


def test_finishing_writes_a_summary_that_is_worded_when_shown(owner, outsider):
    finished_interview(owner)
    run_work()

    assert summaries(owner) == [
        "4 of 5 questions answered. You said yes to Leadership. You were learning Plimsor. "
        "You said not yet to Docker. You reused your answer on Python."
    ]
    assert summaries(outsider) == []
    with translation.override("es"):
        assert "Dijiste que sí a Liderazgo." in summaries(owner)[0]

    forget(owner.answers.get(wording="Plimsor"))
    assert "Plimsor" not in summaries(owner)[0]
    assert "sprint" not in str(stored("graph"))


def test_it_clears_turns_but_changes_no_answer_draft_or_job_only_text(owner):
    interview = finished_interview(owner)
    originals = stored("skillmemory") + stored("interviews", but=[Turn])
    assert Turn.objects.exists()
    consolidate(owner)

    assert not Turn.objects.exists()
    assert stored("skillmemory") + stored("interviews") == originals
    assert card_for(interview, "Welding").draft.text == "Half a thou"


def test_a_second_run_changes_no_row(owner):
    finished_interview(owner)
    age(owner.answers, "updated_at", 400)
    consolidate(owner)
    derived = stored("graph")
    consolidate(owner)

    assert stored("graph") == derived


def test_two_runs_at_once_write_each_row_once(committed_db):
    owner = User.objects.create_user("ana@example.com")
    finished_interview(owner)

    def run(_):
        consolidate(owner)
        connection.close()

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(run, range(2)))
    assert (len(summaries(owner)), owner.notices.count()) == (1, 1)


def test_an_abandoned_interview_is_summed_up_and_kept_up_to_date(owner):
    interview = interview_for(owner, "Leadership", "Docker")
    consolidate(owner)
    assert summaries(owner) == []

    age(owner.episodes, "created_at", 8)
    consolidate(owner)
    assert summaries(owner) == ["Left unfinished. 0 of 2 questions answered."]

    tell(interview, "Docker")
    consolidate(owner)
    assert summaries(owner)[0].startswith("Left unfinished. 1 of 2")


def test_working_memory_goes_only_once_the_person_has_finished_and_left(owner):
    heard = []

    def listen(interview_ids, **signal):
        heard.append(interview_ids)

    consolidated.connect(listen)
    interview = interview_for(owner, "Leadership")
    consolidate(owner)
    finish(interview)
    consolidate(owner)
    tell(interview, "Leadership", "One more thing.")
    consolidate(owner)
    age(owner.episodes, "created_at", 1)
    consolidate(owner)

    assert heard == [[], [interview.pk], [], [interview.pk]]


def test_any_number_of_saves_ask_for_one_run(owner, django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks(execute=True):
        known(owner, "Leadership", JIRA_STORY)
        known(owner, "Python", DOCKER_STORY)
    assert consolidate_person.rows(owner.pk).count() == 1

    run_work()
    assert "Jira" in shown(owner)["Leadership"]


def test_a_missed_night_is_made_up_for(owner, outsider):
    known(owner, "Leadership")
    consolidate_everyone()
    assert [consolidate_person.rows(p.pk).count() for p in (owner, outsider)] == [1, 0]
    run_work()

    catch_up()
    assert not consolidate_person.rows(owner.pk)
    age(Night.objects, "began_at", 2)
    catch_up()
    assert consolidate_person.rows(owner.pk)


def test_the_scheduler_knows_the_night_and_its_catching_up():
    scheduled = {entry["task"] for entry in settings.CELERY_BEAT_SCHEDULE.values()}
    assert {consolidate_everyone.name, catch_up.name} <= scheduled & set(current_app.tasks)


def test_a_run_that_finds_its_person_gone_does_nothing(db):
    consolidate_person.run(0)


def test_the_command_consolidates_one_person_or_everybody(owner, outsider):
    for person in (owner, outsider):
        known(person, "Leadership", "I used Jira.")
    call_command("consolidate", owner.email, stdout=io.StringIO())
    assert shown(outsider) == {"Leadership": set()} != shown(owner)

    call_command("consolidate", stdout=io.StringIO())
    assert shown(outsider) == shown(owner)
    with pytest.raises(CommandError):
        call_command("consolidate", "nobody@example.com")
