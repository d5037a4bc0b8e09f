from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from accounts.tokens import issue_token


def script_of(owner, *scopes):
    return Client(headers={"Authorization": f"Bearer {issue_token(owner, 'script', scopes)}"})


def upload(script, table):
    return script.post("/api/v1/imports", {"file": SimpleUploadedFile("a.csv", table)})


def test_a_script_uploads_corrects_confirms_and_exports(owner):
    script, helper = script_of(owner, "confirm"), script_of(owner, "propose")
    assert upload(helper, b"SQL,Wrote reports").status_code == 403
    staged = upload(script, b"SQL,Wrote reports\nsql,Wrote joins").json()
    assert (staged["status"], staged["counts"]) == ("ready", {"new": 1, "same_skill": 1})
    address = f"/api/v1/imports/{staged['id']}"
    (twin,) = script.get(f"{address}/rows?outcome=same_skill").json()["items"]
    assert (twin["text"], twin["other"]["text"]) == ("Wrote joins", "Wrote reports")
    script.patch(f"{address}/rows/{twin['id']}", {"include": False}, "application/json")
    assert helper.post(f"{address}/confirm").status_code == 403
    assert script.post(f"{address}/confirm").json()["counts"] == {"new": 1, "left_out": 1}
    assert b"I have this skill: SQL. Wrote reports" in helper.get("/api/v1/export/mem0").getvalue()
    assert script.delete(address).status_code == 204
    assert script.get(address).status_code == 404
