import csv
import html
import io
import re
from datetime import date

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.tokens import issue_token
from interviews.postings.models import Stage
from interviews.tailoring.access import tailored_for
from interviews.tracking.applications import move, set_dates, write_notes
from interviews.tracking.forms import ApplicationForm
from interviews.tracking.models import MAX_NOTES_LENGTH, Application
from tests.scenes import HTMX

SPRING = date(2020, 3, 2)


def saved(owner, title="Analyst", **details):
    return owner.postings.create(title=title, digest=title, text="Excel", **details)


def download(posting):
    tailored = tailored_for(posting.owner, posting.pk)
    return tailored.sent.create(format="pdf", filename="CV.pdf", content=b"%PDF")


def noted(posting):
    return Application.objects.get(posting=posting)


def panel(posting):
    """What the job's form sends if nothing is touched."""
    form = ApplicationForm(posting.owner.postings.get(pk=posting.pk))
    return {
        name: field.value() or ""
        for field in form
        for name in (field.name, field.html_initial_name)
    }


def submit(client, posting, shown=None, **typed):
    return client.post(f"/jobs/{posting.pk}/application/", (shown or panel(posting)) | typed)


def listed(client, **query):
    return [posting.title for posting in client.get("/jobs/tracker/", query).context["page"]]


def exported(client, separator=",", **request):
    body = b"".join(client.get("/jobs/tracker/export/", **request).streaming_content)
    assert body.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(body.decode("utf-8-sig")), delimiter=separator))


@pytest.fixture
def posting(owner):
    return saved(owner)


def test_one_press_applies_dates_it_and_notes_the_latest_download(signed_in, posting):
    download(posting)
    latest = download(posting)

    reply = signed_in.post(f"/jobs/{posting.pk}/stage/?q=ana", {"stage": "applied"})

    application = noted(posting)
    assert reply.url == "/jobs/tracker/?q=ana"
    assert (application.posting.stage, application.since) == ("applied", timezone.localdate())
    assert application.sent_cv == latest


def test_a_later_download_does_not_replace_the_one_that_was_sent(posting):
    sent = download(posting)
    move(posting, Stage.APPLIED)
    download(posting)
    move(posting, Stage.INTERVIEWING)
    move(posting, Stage.APPLIED)

    assert noted(posting).sent_cv == sent


def test_going_back_drops_a_slip_but_keeps_earlier_dates(posting):
    set_dates(posting, {"applied_on": SPRING, "interviewing_on": SPRING})
    move(posting, Stage.OFFER)
    move(posting, Stage.APPLIED)

    application = noted(posting)
    assert application.applied_on == application.interviewing_on == SPRING
    assert application.offer_on is None


def test_pressing_a_stage_on_the_panel_also_saves_what_was_typed(signed_in, posting):
    submit(signed_in, posting, notes="Ask\x00 Eva\r\nfirst", next_step_on=SPRING, stage="offer")

    application = noted(posting)
    assert (application.notes, application.next_step_on) == ("Ask Eva\nfirst", SPRING)
    assert application.posting.stage == "offer"


def test_a_stale_tab_saves_only_what_was_changed_in_it(signed_in, posting):
    download(posting)
    stale = panel(posting)
    submit(signed_in, posting, notes="Newer", stage="applied")

    submit(signed_in, posting, stale, next_step_on=SPRING)

    application = noted(posting)
    assert (application.notes, application.next_step_on) == ("Newer", SPRING)
    assert application.sent_cv
    assert application.applied_on


def test_notes_typed_in_two_tabs_are_both_kept_once(signed_in, posting):
    stale = panel(posting)
    submit(signed_in, posting, notes="From the phone")

    for _ in range(2):
        submit(signed_in, posting, stale, notes="From the laptop")

    assert noted(posting).notes == "From the phone\n\nFrom the laptop"


def test_notes_can_be_shortened_and_emptied(signed_in, posting):
    for notes in ("Call Eva today", "Call Eva", ""):
        submit(signed_in, posting, notes=notes)
        assert noted(posting).notes == notes


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"next_step_on": "soon"}, "valid date"),
        ({"sent_cv": "9" * 30}, "not among"),
        ({"notes": "Keep me" + "!" * MAX_NOTES_LENGTH}, "10000 characters"),
    ],
)
def test_a_refusal_names_its_cause_and_keeps_the_notes(signed_in, posting, typed, cause):
    reply = submit(signed_in, posting, **{"notes": "Keep me", "stage": "applied"} | typed)

    assert reply.status_code == 422
    assert cause in reply.text
    assert "Keep me" in reply.text
    assert not Application.objects.exists()


def test_another_persons_download_cannot_be_chosen(signed_in, posting, outsider):
    assert submit(signed_in, posting, sent_cv=download(saved(outsider)).pk).status_code == 422


def test_deleting_the_sent_cv_leaves_the_application_and_its_open_form(signed_in, posting):
    sent = download(posting)
    move(posting, Stage.APPLIED)
    shown = panel(posting)
    sent.delete()

    submit(signed_in, posting, shown, notes="Still here")

    assert (noted(posting).notes, noted(posting).sent_cv) == ("Still here", None)


def test_the_tracker_counts_orders_and_filters_the_owners_jobs(signed_in, owner, outsider):
    for title, stage in {"Due": "saved", "Won": "offer", "Over": "closed", "New": "saved"}.items():
        posting = saved(owner, title, stage=stage)
        if title in ("Due", "Over"):
            set_dates(posting, {"next_step_on": SPRING})
    write_notes(posting, "Met Eva")
    saved(outsider, "Theirs")

    reply = signed_in.get("/jobs/tracker/", {"stage": "offer"}, headers=HTMX)

    assert [count for _, count in reply.context["counts"]] == [2, 0, 0, 1, 1]
    assert listed(signed_in, stage="?", page="9" * 30, q="\x00") == ["Due", "Won", "New", "Over"]
    assert listed(signed_in, stage="offer") == ["Won"]
    assert listed(signed_in, q="eva") == ["New"]


def test_twice_the_jobs_take_no_more_queries(signed_in, owner):
    counts = []
    for titles in ("ab", "cd"):
        for posting in (saved(owner, title) for title in titles):
            download(posting)
            move(posting, Stage.APPLIED)
        saved(owner, titles)
        with CaptureQueriesContext(connection) as queries:
            listed(signed_in)
            exported(signed_in)
        counts.append(len(queries))

    assert counts[0] == counts[1]


def test_the_export_holds_the_owners_real_jobs_as_text(signed_in, owner, outsider):
    posting = saved(owner, "=1+1", company="Peña")
    download(posting)
    move(posting, Stage.APPLIED)
    write_notes(posting, 'Said "soon"\nCall')
    saved(owner, "Sample", is_sample=True)
    saved(outsider)

    (row,) = exported(signed_in)

    assert (row["Job title"], row["Company"], row["Stage"]) == ("'=1+1", "Peña", "Applied")
    assert (row["CV sent"], row["Notes"]) == ("CV.pdf", 'Said "soon"\nCall')
    assert row["Date: Applied"] == timezone.localdate().isoformat()


def test_the_export_suits_a_spreadsheet_in_spain(signed_in, posting):
    (row,) = exported(signed_in, ";", headers={"Accept-Language": "es-ES"})

    assert (row["Notas"], row["Fase"]) == ("", "Guardada")


def test_the_api_changes_only_the_fields_it_is_given(client, owner, posting, outsider):
    client.defaults["HTTP_AUTHORIZATION"] = f"Bearer {issue_token(owner, 'agent')}"
    saved(owner, "Other")
    saved(outsider, stage="applied")
    url = f"/api/v1/applications/{posting.pk}"
    first = {"stage": "applied", "dates": {"applied": SPRING}, "next_step_on": SPRING}

    client.put(url, first, "application/json")
    updated = client.put(url, {"notes": "Call Eva"}, "application/json").json()

    assert (updated["stage"], updated["notes"]) == ("applied", "Call Eva")
    assert updated["dates"]["applied"] == updated["next_step_on"] == "2020-03-02"
    assert client.get("/api/v1/applications?stage=applied").json()["items"] == [updated]
    assert client.get(f"/api/v1/applications?offset={'9' * 30}").json()["items"] == []


@pytest.mark.parametrize("search", ["tecnico", "JOSE", "ÁNGULO", "logistica", "c++ (jr)", "écnic"])
def test_the_search_ignores_accents_and_takes_signs_as_they_are(signed_in, owner, outsider, search):
    wanted = saved(owner, "Técnico C++ (jr)", company="Angulo Logística")
    write_notes(wanted, "Llamar a José")
    saved(owner, "Cook")
    saved(outsider, "Técnico C++ (jr)", company="José Ángulo Logística")

    assert list(signed_in.get("/jobs/tracker/", {"q": search}).context["page"]) == [wanted]


def test_a_job_without_a_title_is_found_by_the_words_that_name_it(signed_in, owner):
    untitled = owner.postings.create(text="Almacén en Getafe")

    assert list(signed_in.get("/jobs/tracker/", {"q": "almacen"}).context["page"]) == [untitled]


def test_saving_notes_leads_back_to_the_same_view_even_after_a_mistake(signed_in, owner):
    posting = saved(owner, "R&D técnico", stage="applied")
    view = "/jobs/tracker/?stage=applied&q=R%26D+t%C3%A9cnico&page=1"

    def address(response, attribute):
        found = re.search(f'{attribute}="(/jobs/{posting.pk}/application/[^"]*)"', response.text)
        return html.unescape(found[1])

    form = signed_in.get(address(signed_in.get(view), "href"))
    refused = signed_in.post(address(form, "action"), panel(posting) | {"next_step_on": "soon"})
    accepted = signed_in.post(address(refused, "action"), panel(posting) | {"notes": "Call"})

    assert (refused.status_code, accepted.url) == (422, view)
    assert noted(posting).notes == "Call"
