import pypdfium2
from playwright.sync_api import expect

from tests.interviews.cvs.reading.documents import make_docx
from tests.scenes import CV_TEXT


def test_from_an_uploaded_cv_to_a_downloaded_one(newcomer):
    ana = newcomer()
    ana.page.goto("/cv/")
    file = {
        "name": "cv.docx",
        "mimeType": "application/zip",
        "buffer": make_docx(CV_TEXT.splitlines()),
    }
    ana.page.set_input_files("[name=file]", file)
    ana.page.get_by_role("button", name="Upload").click()
    expect(ana.page.get_by_role("heading", name="Ana Ruiz")).to_be_visible()

    ana.add_job("Requirements: Excel, Power BI, Rust.")
    ana.answer("Power BI", "Yes, at Orbe I moved the sales report to Power BI.")
    ana.page.get_by_role("button", name="Build my CV for this job").click()
    preview = ana.page.get_by_role("region", name="Preview")
    expect(preview).to_contain_text("Moved the sales report to Power BI")

    ana.page.get_by_text("Edit this line").click()
    ana.page.get_by_role("textbox", name="Edit this line").fill(
        "Rebuilt the sales report in Power BI"
    )
    ana.page.get_by_role("button", name="Save the line").click()
    expect(preview).to_contain_text("Rebuilt the sales report in Power BI")

    with ana.page.expect_download() as download:
        ana.page.get_by_role("button", name="Download PDF").click()
    text = pypdfium2.PdfDocument(download.value.path())[0].get_textpage().get_text_bounded()
    assert download.value.suggested_filename == "CV – Ana Ruiz.pdf"
    assert "Rebuilt the sales report in Power BI" in text
    assert "Rust" not in text
    expect(ana.page.get_by_role("link", name="PDF ·")).to_be_visible()
