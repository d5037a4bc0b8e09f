from playwright.sync_api import expect

from tests.interviews.batches.uploading import numbered

ROWS = 70


def test_the_page_follows_an_upload_to_its_end(newcomer):
    page = newcomer().page
    page.goto("/jobs/uploads/")
    upload = {"name": "jobs.csv", "mimeType": "text/csv", "buffer": numbered(ROWS).read()}
    page.set_input_files("[name=file]", upload)
    page.get_by_role("button", name="Upload and rank").click()

    expect(page.get_by_role("heading", name=f"{ROWS} jobs analysed")).to_be_visible()
