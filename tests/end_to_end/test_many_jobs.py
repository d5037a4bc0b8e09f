from zipfile import ZipFile

from playwright.sync_api import expect

from accounts.models import User
from interviews.cvs.library import add_pasted_cv
from interviews.postings.analysis import analyse
from interviews.postings.intake import add_posting
from tests.scenes import CV_TEXT


def test_three_jobs_share_one_interview_and_one_download(newcomer):
    ana = newcomer()
    page, owner = ana.page, User.objects.get(email=ana.email)
    add_pasted_cv(owner, CV_TEXT)
    for company, skill in (("Nubla", "Rust"), ("Faro", "Jira"), ("Duna", "Docker")):
        analyse(add_posting(owner, f"Requirements: Excel, Power BI, {skill}.", "Analyst", company))

    page.goto("/jobs/")
    boxes = page.locator("input[type=checkbox][name=posting]")
    expect(boxes).to_have_count(3)
    for box in boxes.all():
        box.check()
    page.get_by_role("button", name="One interview for these 3 jobs").click()
    expect(page.locator(".ticks > li").first).to_contain_text("Required by 3 of your 3 jobs")
    expect(page.locator(".job-fits .met")).to_have_text(["1/3"] * 3)

    ana.answer("Power BI", "Yes, at Orbe I moved the sales report to Power BI.")
    expect(page.locator(".job-fits .met")).to_have_text(["2/3"] * 3)

    page.get_by_role("button", name="Build all the CVs").click()
    page.get_by_role("radio", name="Markdown").check()
    with page.expect_download() as download:
        page.get_by_role("button", name="Build and download all").click()
    archive = ZipFile(download.value.path())
    assert sorted(archive.namelist()) == [
        f"CV – Ana Ruiz – {company} – Analyst.md" for company in ("Duna", "Faro", "Nubla")
    ]
    for name in archive.namelist():
        assert b"Moved the sales report to Power BI" in archive.read(name)
