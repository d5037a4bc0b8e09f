import os
import signal
import subprocess
import sys

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from pytest_django.asserts import assertContains

from accounts.models import User
from interviews.cvs.access import current_cv
from interviews.cvs.library import add_pasted_cv, add_uploaded_cv, delete_cv
from tests.interviews.cvs.reading.documents import make_docx, make_pdf, make_scanned_pdf
from tests.scenes import CV_TEXT, card_for, interview_for, press


@pytest.mark.parametrize(("name", "make"), [("cv.pdf", make_pdf), ("cv.docx", make_docx)])
def test_an_upload_becomes_the_current_cv_with_its_roles(signed_in, owner, name, make):
    content = make(CV_TEXT.splitlines())
    page = signed_in.post("/cv/", {"file": SimpleUploadedFile(name, content)}, follow=True)

    cv = current_cv(owner)
    assertContains(page, "Ana Ruiz")
    assert [role.employer_name for role in cv.roles.all()] == ["Orbe", "Almendro"]
    assert bytes(cv.upload.content) == content


def test_a_picture_of_a_cv_says_so_and_offers_the_paste_box(signed_in, owner):
    page = signed_in.post("/cv/", {"file": SimpleUploadedFile("scan.pdf", make_scanned_pdf())})

    assertContains(page, "No text found", status_code=422)
    assertContains(page, 'name="text"', status_code=422)
    assert current_cv(owner) is None


def test_a_double_submit_stores_one_cv(signed_in, owner):
    for _ in range(2):
        signed_in.post("/cv/", {"text": CV_TEXT})
    assert owner.cvs.count() == 1


def test_deleting_the_current_cv_falls_back_to_the_one_before(owner):
    first = add_pasted_cv(owner, CV_TEXT)
    delete_cv(add_pasted_cv(owner, "Ana Ruiz. Cook."))
    assert current_cv(owner) == first


def test_a_deleted_cv_leaves_only_the_roles_that_stories_need(signed_in, owner):
    cv = add_pasted_cv(owner, CV_TEXT)
    press(signed_in, card_for(interview_for(owner, "Python"), "Python"), "answer", text="A script")
    delete_cv(cv)

    assert owner.answers.get().latest.where == "Warehouse Assistant · Orbe"
    assert owner.roles.count() == 1


DYING_UPLOAD = """
import os, signal, sys, django
from django.conf import settings
settings.DATABASES["default"]["NAME"] = sys.argv[1]
django.setup()
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db.models.signals import post_save
from accounts.models import User
from interviews.cvs.library import add_uploaded_cv
from interviews.cvs.models import Upload

post_save.connect(lambda **_: os.kill(os.getpid(), signal.SIGKILL), Upload, weak=False)
add_uploaded_cv(User.objects.get(pk=sys.argv[2]), SimpleUploadedFile("cv", sys.stdin.buffer.read()))
"""


def test_a_process_killed_during_an_upload_leaves_nothing_and_a_retry_gives_one_cv(committed_db):
    owner = User.objects.create_user("ana@example.com")
    database = connection.settings_dict
    child = subprocess.run(
        [sys.executable, "-c", DYING_UPLOAD, database["NAME"], str(owner.pk)],
        input=CV_TEXT.encode(),
        env=os.environ | {"DJANGO_SETTINGS_MODULE": "config.settings"},
        check=False,
    )
    assert child.returncode == -signal.SIGKILL
    assert (owner.cvs.count(), owner.roles.count()) == (0, 0)

    for _ in range(2):
        add_uploaded_cv(owner, SimpleUploadedFile("cv", CV_TEXT.encode()))
    assert (owner.cvs.count(), owner.roles.count()) == (1, 2)
