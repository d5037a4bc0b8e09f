import io
import json

import lxml.html
import pytest
from django.core.management import call_command
from django.urls import reverse

from accounts.tokens import issue_token
from exchange.importing.models import Row
from exchange.importing.staging import Correction, confirm, correct, stage
from tests.exchange.importing.test_importing import file_of, outcomes
from tests.scenes import known

SHEET = """skill;answer
Docker;TBD
Tableau;Zero
SAP;Mi compañero lo usaba, yo no
SQL;Wrote the monthly reports
"""


def stances(owner):
    return dict(owner.answers.values_list("wording", "current__stance"))


def as_drawn(page):
    pairs = lxml.html.fromstring(page.text).xpath("//main//form")[0].form_values()
    return {name: [value for key, value in pairs if key == name] for name, _ in pairs}


def test_one_button_says_yes_to_the_rows_that_were_shown_unanswered(owner, signed_in):
    known(owner, "SAP", "Mi compañero lo usaba, yo no", stance="no")
    shown = signed_in.post(reverse("import_data"), {"file": file_of(SHEET)}, follow=True)
    form = as_drawn(shown) | {f"stance-{Row.objects.first().pk}": "no", "yes_to_the_rest": ""}

    signed_in.post(shown.request["PATH_INFO"], form)

    assert list(Row.objects.values_list("stance", flat=True)) == ["no", "yes", "", "yes"]


def test_the_page_imports_a_doubtful_row_only_with_a_choice(owner, signed_in):
    shown = signed_in.post(reverse("import_data"), {"file": file_of(SHEET)}, follow=True)
    docker, tableau, _, _ = Row.objects.values_list("pk", flat=True)
    form = as_drawn(shown)
    form |= {f"include-{docker}": "on", f"include-{tableau}": "on", f"stance-{tableau}": "no"}

    done = signed_in.post(shown.request["PATH_INFO"], form | {"confirm": ""}, follow=True)

    assert stances(owner) == {"SQL": "yes", "Tableau": "no"}
    assert "Needs your choice · 3" in shown.text
    assert "upload the file again" in done.text


def test_the_api_imports_a_doubtful_row_only_with_a_choice(owner, client):
    headers = {"Authorization": f"Bearer {issue_token(owner, 'script')}"}
    made = client.post("/api/v1/imports", {"file": file_of(SHEET)}, headers=headers).json()
    address = f"/api/v1/imports/{made['id']}"
    docker, tableau, _, _ = client.get(f"{address}/rows", headers=headers).json()["items"]
    for row, change in ((docker, {"include": True}), (tableau, {"stance": "learning"})):
        client.patch(f"{address}/rows/{row['id']}", change, "application/json", headers=headers)

    done = client.post(f"{address}/confirm", headers=headers).json()

    assert stances(owner) == {"SQL": "yes", "Tableau": "learning"}
    assert (docker["stance"], docker["outcome"]) == ("", "undecided")
    assert done["counts"] == {"new": 2, "undecided": 2}


def test_the_command_leaves_doubtful_rows_out_and_says_so(owner, tmp_path):
    (path := tmp_path / "answers.csv").write_text(SHEET, "utf-8")
    out, err = io.StringIO(), io.StringIO()

    call_command("import_answers", owner.email, path, "--confirm", stdout=out, stderr=err)

    assert stances(owner) == {"SQL": "yes"}
    assert json.loads(out.getvalue())["counts"] == {"new": 1, "undecided": 3}
    assert "Rows that need a choice: 3" in err.getvalue()


def test_a_doubtful_row_does_not_displace_an_answer(owner):
    known(owner, "Docker", stance="no")
    confirm(stage(owner, file_of("skill,answer,updated\nDocker,TBD,2025-01-01")))
    assert list(owner.answers.values_list("current__stance", "current__text")) == [("no", "")]


def test_a_choice_is_not_asked_for_twice(owner):
    first = stage(owner, file_of(SHEET))
    correct(first, [Correction(first.rows.first().pk, stance="no")])
    confirm(first)

    again = stage(owner, file_of(SHEET))

    assert outcomes(again) == ["already_there", "undecided", "undecided", "already_there"]
    assert confirm(again).saved == {"already_there": 2, "undecided": 2}


@pytest.mark.parametrize(
    ("data", "stance"),
    [
        ("Tableau;I use Power BI", ""),
        ("Tableau;Uso Power BI y Tableau", "yes"),
        ("Python;Built three Django sites", "yes"),
        ("Docker;Containerised our Django services", "yes"),
        ("skill;stance;answer\nTableau;yes;I use Power BI", "yes"),
        ('[{"memory": "Wrote to a recruiter at Salesforce"}]', ""),
        ('[{"memory": "Builds dashboards in Tableau"}]', "yes"),
    ],
)
def test_a_claim_to_something_else_is_no_yes(owner, data, stance):
    assert stage(owner, file_of(data)).rows.get().stance == stance
