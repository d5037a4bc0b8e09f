from dataclasses import replace

import pytest
from celery.signals import task_postrun, task_prerun

from skillmemory import playbooks
from skillmemory.playbooks import bundled_playbook, playbook
from skillmemory.procedures.admin.forms import PlaybookForm
from skillmemory.procedures.curating import version_of
from skillmemory.procedures.edits import read_edits
from skillmemory.procedures.models import PlaybookEdit
from skillmemory.taxonomy.kinds import Kind
from tests.conftest import client_for
from tests.curating import make_curator
from tests.scenes import interview_for, say_yes

LIST = "/admin/procedures/playbookedit/"
TOOL = f"{LIST}tool/"
NEW = "What did {skill} save you?"


@pytest.fixture
def curating(db):
    yield client_for(make_curator())
    PlaybookEdit.objects.all().delete()
    read_edits()


def submit(client, button="save", kind="tool", **changes):
    forms = [PlaybookForm(None, kind, language) for language in ("en", "es")]
    data = {field.html_name: field.value() for form in forms for field in form}
    data |= {"version": version_of(kind), button: ""}
    data |= {name.replace("_", "-", 1): text for name, text in changes.items()}
    return client.post(f"{LIST}{kind}/", data)


def test_only_curators_reach_the_playbooks(curating, owner):
    owner.is_staff = True
    owner.save()
    assert curating.get(LIST).status_code == curating.get(TOOL).status_code == 200
    assert curating.get(f"{LIST}tick_only/").status_code == 404
    assert client_for(owner).get(LIST).status_code == 403
    assert submit(client_for(owner), en_questions=NEW).status_code == 403


def test_every_bundled_playbook_passes_the_form_and_is_no_edit(curating):
    assert {submit(curating, kind=kind).status_code for kind in Kind.values} == {302}
    assert not PlaybookEdit.objects.exists()


def test_an_edit_words_new_questions_until_the_default_is_restored(curating, owner):
    submit(curating, en_questions=NEW)
    interview = say_yes(interview_for(owner, "Power BI"), "Power BI")
    assert (
        "What did Power BI save you?" in client_for(owner).get(f"/interviews/{interview.pk}/").text
    )
    submit(curating, "restore", en_questions="")
    assert playbook("tool", "en") == bundled_playbook("tool", "en")


def test_a_task_reads_another_processes_edit_with_one_query(
    curating, django_assert_num_queries, monkeypatch
):
    # As Django's test client does: it would close the connection that holds the test's transaction.
    monkeypatch.setattr("config.celery.close_old_connections", lambda: None)
    PlaybookEdit.objects.create(kind="tool", changes={"es": {"where": "¿Dónde?"}})
    task_prerun.send(sender=None)
    with django_assert_num_queries(1):
        asked = {kind: playbook(kind, "es").follow_ups["where"] for kind in Kind}
    task_postrun.send(sender=None)
    assert asked["tool"] == "¿Dónde?"


def test_an_upgrade_keeps_edits_and_improves_the_rest(curating, monkeypatch):
    submit(curating, en_questions=NEW)
    upgraded = replace(bundled_playbook("tool", "en"), questions=["{skill}?"], good_answer="More.")
    monkeypatch.setattr(playbooks, "bundled_playbook", lambda kind, language: upgraded)
    assert playbook("tool", "en") == replace(upgraded, questions=[NEW])


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"en_questions": "What did you do?"}, "must hold {skill}"),
        ({"en_questions": "{skill} or {0}?"}, "Braces"),
        ({"es_yes": "Uso {skill}"}, "Braces"),
        ({"es_questions": " "}, "required"),
        ({"es_where": ""}, "in both languages"),
        ({"en_no": "n" * 31}, "30 characters at most"),
        ({"en_no": "Learning it"}, "must differ"),
        ({"en_result": "a\0"}, "Null characters"),
    ],
)
def test_a_faulty_playbook_is_refused_and_nothing_typed_is_lost(curating, changes, cause):
    page = submit(curating, en_good_answer="Typed with care", **changes).text
    assert cause in page
    assert "Typed with care" in page
    assert not PlaybookEdit.objects.exists()


def test_a_preview_uses_a_real_skill_and_stores_nothing(curating):
    page = submit(curating, "preview", es_questions="¿Y <b>{skill}</b>?", skill="payroll").text
    assert "¿Y &lt;b&gt;" in page
    assert "nóminas&lt;/b&gt;?" in page
    assert not PlaybookEdit.objects.exists()


def test_a_page_left_open_does_not_undo_a_newer_edit(curating):
    submit(curating, en_questions=NEW)
    assert "Somebody has just changed" in submit(curating, en_questions="{skill}?", version="").text
    assert playbook("tool", "en").questions == [NEW]
