import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from pytest_django.asserts import assertContains

from interviews.cvs.access import current_cv
from interviews.cvs.library import add_pasted_cv, delete_cv
from tests.interviews.cvs.reading.documents import make_docx, make_pdf
from tests.scenes import CV_TEXT, card_for, interview_for, press


@pytest.mark.parametrize(("name", "make"), [("cv.pdf", make_pdf), ("cv.docx", make_docx)])
def test_an_upload_becomes_the_current_cv_with_its_roles(signed_in, owner, name, make):
    content = make(CV_TEXT.splitlines())
    page = signed_in.post("/cv/", {"file": SimpleUploadedFile(name, content)}, follow=True)

    cv = current_cv(owner)
    assertContains(page, "Ana Ruiz")
    assert [role.employer_name for role in cv.roles.all()] == ["Orbe", "Almendro"]
    assert bytes(cv.upload.content) == content


def test_a_pdf_without_text_says_so_and_offers_the_paste_box(signed_in, owner):
    page = signed_in.post("/cv/", {"file": SimpleUploadedFile("scan.pdf", make_pdf([]))})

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
