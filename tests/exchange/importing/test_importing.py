import io
import json
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from accounts.refusals import Refusal
from exchange.archive import write_export
from exchange.importing import steps
from exchange.importing.models import Row, Upload
from exchange.importing.outcomes import preview_of
from exchange.importing.staging import MAX_WAITING, Correction, confirm, correct, stage
from exchange.importing.tasks import expire_imports
from skillmemory.answers import forget
from skillmemory.models import Episode, Revision
from skillmemory.recall import answers_named, history_of
from skillmemory.taxonomy.models import Label, Skill
from tests.conftest import client_for
from tests.scenes import HTMX, card_for, interview_for, known, run_work

HEADER = "skill,answer,created,updated,uses\n"


def file_of(data):
    return SimpleUploadedFile("answers", data.encode() if isinstance(data, str) else data)


def staged(owner, *rows):
    return stage(owner, file_of(HEADER + "\n".join(rows)))


def outcomes(upload):
    return [verdict.outcome for verdict in preview_of(upload).verdicts]


def answer(owner, wording):
    return answers_named(owner, wording).get()


def page_of(upload):
    return reverse("import_preview", args=[upload.pk])


def test_the_preview_sorts_the_rows_and_stores_no_memory(owner):
    known(owner, "SQL", "Monthly reports.")
    known(owner, "Excel", "Pivot tables.")
    rows = ["zorblat tuning,Tuned it", "sql,Monthly reports.", "excel,Wrote macros", "Git,"]
    upload = staged(owner, *rows, "js,Built a shop", "javascript,Built a game")
    assert outcomes(upload) == ["new", "already_there", "clash", "unusable", "new", "same_skill"]
    assert owner.answers.count() == 2
    assert not Skill.objects.filter(owner=owner).exists()
    assert not Label.objects.filter(owner=owner).exists()


def test_a_confirmed_row_keeps_its_dates_and_count_and_pre_fills(owner):
    upload = confirm(staged(owner, "python,Wrote ETL jobs,2022-03-04,2023-05-06,9"))
    stored = answer(owner, "Python")
    assert (stored.created_at.year, stored.updated_at.year, stored.usage_count) == (2022, 2023, 9)
    assert (upload.status, upload.saved, Row.objects.count()) == ("done", {"new": 1}, 0)
    assert (
        card_for(interview_for(owner, "Python"), "Python").form["text"].value() == "Wrote ETL jobs"
    )


@pytest.mark.parametrize(
    ("dated", "current"), [("2025-01-01", "Wrote macros"), ("2020-01-01", "Pivots"), ("", "Pivots")]
)
def test_a_clash_keeps_both_texts_as_the_preview_foretold(owner, dated, current):
    known(owner, "Excel", "Pivots")
    owner.answers.update(updated_at="2023-01-01T00:00Z")
    upload = staged(owner, "Excel,Built charts,2019-01-01", f"Excel,Wrote macros,{dated}")
    assert preview_of(upload).verdicts[1].becomes_current == (current == "Wrote macros")
    confirm(upload)
    stored = answer(owner, "Excel")
    assert stored.latest.text == current
    assert {revision.text for revision in history_of(stored)} == {
        "Built charts",
        "Wrote macros",
        "Pivots",
    }


def test_a_story_takes_the_place_of_a_bare_tick(owner):
    known(owner, "Excel")
    confirm(staged(owner, "Excel,Wrote macros,2020-01-01"))
    assert answer(owner, "Excel").latest.text == "Wrote macros"


def test_importing_twice_adds_nothing_even_after_a_corrected_stance(owner):
    rows = [
        "js,Built a shop,2020-01-01,,2",
        "javascript,Built a game,2021-01-01,,5",
        "zorblat tuning,Soon",
    ]
    first = staged(owner, *rows)
    correct(first, [Correction(first.rows.last().pk, stance="no")])
    confirm(first)
    confirm(first)
    before = list(owner.answers.order_by("pk").values()), Episode.objects.count()
    assert confirm(staged(owner, *rows)).saved == {"already_there": 3}
    assert (list(owner.answers.order_by("pk").values()), Episode.objects.count()) == before
    assert Revision.objects.count() == 3


def test_a_memory_without_a_skill_gets_a_suggestion_that_can_be_changed(owner):
    texts = ["Has no experience with Docker", "Prefers short replies", "Keeps three hives"]
    memories = json.dumps({"results": [{"memory": text} for text in texts]})
    upload = stage(owner, file_of(memories))
    docker, _, hives = upload.rows.all()
    assert (docker.wording, docker.is_skill_suggested, docker.stance) == ("Docker", True, "no")
    correct(upload, [Correction(hives.pk, wording="Beekeeping", stance="yes")])
    assert confirm(upload).saved == {"new": 2, "unusable": 1}
    assert outcomes(stage(owner, file_of(memories))) == [
        "already_there",
        "unusable",
        "already_there",
    ]


def test_on_the_page_a_guessed_skill_waits_for_a_tick(owner, signed_in):
    memories = [{"memory": "Uses Docker"}, {"memory": "Uses Git"}]
    memories.append({"memory": "Wrote reports", "metadata": {"skill": "SQL"}})
    signed_in.post(reverse("import_data"), {"file": file_of(json.dumps(memories))})
    upload = Upload.objects.get(owner=owner)
    assert outcomes(upload) == ["left_out", "left_out", "new"]
    assert "Tick the row if it is right" in signed_in.get(page_of(upload)).text

    correct(upload, [Correction(upload.rows.first().pk, is_included=True)])
    confirm(upload)
    assert {each.wording for each in owner.answers.all()} == {"Docker", "SQL"}


@pytest.mark.parametrize("wording", ["Java", "zorblat tuning"])
def test_a_row_whose_skill_was_corrected_is_not_offered_again(owner, wording):
    rows = [f"{wording},Built a shop", "SQL,Built a shop"]
    first = staged(owner, *rows)
    correct(first, [Correction(first.rows.first().pk, wording="JavaScript")])
    confirm(first)

    again = staged(owner, *rows)
    assert "under “JavaScript”" in preview_of(again).verdicts[0].reason
    assert confirm(again).saved == {"already_there": 2}
    assert owner.answers.count() == 2

    insisting = staged(owner, *rows)
    correct(insisting, [Correction(insisting.rows.first().pk, is_included=True)])
    assert confirm(insisting).saved == {"new": 1, "already_there": 1}


def test_an_imported_story_can_come_again_for_a_further_skill(owner):
    confirm(staged(owner, "SQL,Built a shop"))
    assert outcomes(staged(owner, "Java,Built a shop", "SQL,Built a shop")) == [
        "new",
        "already_there",
    ]


def test_an_export_with_nothing_new_offers_no_import(owner, outsider):
    known(owner, "SQL", "Reports")
    write_export(owner, exported := io.BytesIO())
    for person, is_offered in ((owner, False), (outsider, True)):
        upload = stage(person, file_of(exported.getvalue()))
        assert ("Import everything" in client_for(person).get(page_of(upload)).text) == is_offered


def test_a_large_file_goes_through_the_worker_with_progress(owner, signed_in, monkeypatch):
    monkeypatch.setattr(steps, "ROWS_PER_STEP", 2)
    upload = staged(owner, "SQL,Yes", "Excel,Yes", "Git,Yes")
    with pytest.raises(Refusal, match="not waiting"):
        confirm(upload)
    steps.take_step(upload.pk)
    assert "2 of 3 rows" in signed_in.get(page_of(upload), headers=HTMX).text
    run_work()
    assert signed_in.get(page_of(upload), headers=HTMX)["HX-Refresh"] == "true"
    assert confirm(upload).status == "saving"
    run_work()
    assert owner.answers.count() == 3


def test_forget_deletes_staged_files_but_only_its_own_rows_of_a_confirmed_one(owner, monkeypatch):
    secret = known(owner, "Excel", "Built a secret")
    waiting = staged(owner, "Excel,Built a secret")
    confirmed = staged(owner, "Excel,Built another", "Word,Built a secret", "Git,Managed branches")
    monkeypatch.setattr(steps, "ROWS_PER_STEP", 1)
    confirm(confirmed)
    forget(secret)
    run_work()
    assert not Upload.objects.filter(pk=waiting.pk).exists()
    assert [revision.text for revision in Revision.objects.all()] == ["Managed branches"]


def test_an_upload_goes_on_cancelling_or_after_a_day(owner, signed_in):
    cancelled, old, fresh = (staged(owner, "SQL,A") for _ in range(MAX_WAITING))
    with pytest.raises(Refusal, match="3 imports waiting"):
        staged(owner, "SQL,A")
    signed_in.post(reverse("cancel_import", args=[cancelled.pk]))
    Upload.objects.filter(pk=old.pk).update(created_at=timezone.now() - timedelta(hours=25))
    assert signed_in.get(page_of(old)).status_code == 404
    expire_imports()
    assert list(Upload.objects.all()) == [fresh]


def test_the_page_imports_what_was_ticked_with_the_stances_chosen(owner, signed_in):
    table = "Docker;No tengo experiencia con Docker\nSQL;<b>Informes</b>\nGit;Ramas"
    shown = signed_in.post(reverse("import_data"), {"file": file_of(table)}, follow=True)
    assert "&lt;b&gt;Informes" in shown.text
    docker, sql, git = Row.objects.values_list("pk", flat=True)
    form = {"row": [docker, sql, git, "x"], f"include-{docker}": "on", f"include-{sql}": "on"}
    form |= {f"stance-{sql}": "learning", "confirm": ""}
    address = shown.request["PATH_INFO"]
    refused = signed_in.post(address, form | {f"skill-{git}": "???"})
    assert (refused.status_code, owner.answers.count()) == (422, 0)
    assert 'value="???"' in refused.text
    assert "The import is finished" in signed_in.post(address, form, follow=True).text
    stances = dict(owner.answers.values_list("wording", "current__stance"))
    assert stances == {"Docker": "no", "SQL": "learning"}


def test_the_page_asks_for_the_order_of_dates(signed_in):
    table = HEADER + "SQL,A,01/02/2024"
    asked = signed_in.post(reverse("import_data"), {"file": file_of(table)})
    assert "01/02/2024" in asked.context["form"].errors["date_order"][0]
    signed_in.post(reverse("import_data"), {"file": file_of(table), "date_order": "day-first"})
    assert Row.objects.get().created_at.month == 2


def test_more_rows_take_no_more_queries(owner, signed_in, django_assert_num_queries):
    known(owner, "SQL", "Z")
    few, many = staged(owner, "SQL,A"), staged(owner, "SQL,A", "SQL,B", "Git,C", "Excel,D")
    signed_in.get(page_of(few))
    with CaptureQueriesContext(connection) as queries:
        signed_in.get(page_of(few))
    with django_assert_num_queries(len(queries)):
        signed_in.get(page_of(many))


def test_an_outsider_reaches_neither_an_upload_nor_its_rows(owner, outsider):
    upload, stranger = staged(owner, "SQL,A"), client_for(outsider)
    assert stranger.post(page_of(upload), {"confirm": ""}).status_code == 404
    assert stranger.post(reverse("cancel_import", args=[upload.pk])).status_code == 404
    stranger.post(page_of(staged(outsider, "Git,B")), {"row": upload.rows.get().pk})
    assert upload.rows.get().is_included


def test_our_own_export_is_previewed_and_then_restored(owner, outsider, signed_in):
    known(outsider, "SQL", "From the other server")
    known(owner, "SQL", "From here")
    write_export(outsider, exported := io.BytesIO())
    upload = stage(owner, file_of(exported.getvalue()))
    shown = signed_in.get(page_of(upload)).text
    assert "From the other server" in shown
    assert "From here" in shown
    assert owner.answers.count() == 1
    signed_in.post(page_of(upload), {"confirm": ""})
    upload.refresh_from_db()
    assert (upload.status, bytes(upload.archive), owner.answers.count()) == ("done", b"", 2)
    assert "From" not in json.dumps(upload.report)


def test_the_command_previews_unless_told_to_confirm(owner, tmp_path):
    (path := tmp_path / "answers.csv").write_text("SQL,Wrote reports")
    for options, stored in (([], 0), (["--confirm"], 1)):
        call_command("import_answers", owner.email, path, *options, stdout=(out := io.StringIO()))
        assert json.loads(out.getvalue())["rows"][0]["outcome"] == "new"
        assert (owner.answers.count(), Upload.objects.count()) == (stored, 0)
    with pytest.raises(CommandError, match="Cannot read"):
        call_command("import_answers", owner.email, tmp_path / "missing")


@pytest.mark.parametrize("step", [1, -1])
def test_rows_on_one_skill_give_the_same_answer_in_any_order(owner, step):
    rows = [
        "liderazgo,Led five,2022-01-01,2023-02-01,7",
        "leadership,Led five,2023-01-01,2024-06-01,4",
        "team leadership,Led two,2021-01-01,2023-06-01,2",
    ]
    confirm(staged(owner, *rows[::step]))
    found = answer(owner, "leadership")

    assert [revision.text for revision in history_of(found)] == ["Led five", "Led two"]
    assert (found.usage_count, found.created_at.year, found.updated_at.year) == (7, 2021, 2024)
