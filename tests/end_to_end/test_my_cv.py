from playwright.sync_api import expect


def test_a_cv_written_from_nothing_keeps_what_is_typed_and_undoes_a_removal(newcomer):
    page = newcomer().page
    page.goto("/cv/")
    page.get_by_role("button", name="Write one here").click()
    page.get_by_label("Full name").fill("Iván Soto")
    page.get_by_role("link", name="Add: Experience").click()
    page.get_by_label("Job title").fill("Packer")

    page.get_by_role("form", name="About you").get_by_role("button", name="Save").click()
    expect(page.get_by_role("heading", name="Iván Soto")).to_be_visible()
    expect(page.get_by_label("Job title")).to_have_value("Packer")
    page.goto("/cv/")
    expect(page.get_by_label("Job title")).to_have_value("Packer")
    expect(page.get_by_label("Full name")).to_have_count(0)

    page.get_by_label("Job title").press("Enter")
    page.get_by_role("button", name="Remove: Packer").click()
    expect(page.get_by_role("heading", name="Packer")).to_have_count(0)
    page.get_by_role("button", name="Undo the last change").click()
    expect(page.get_by_role("heading", name="Packer")).to_be_visible()
    expect(page.get_by_label("Job title")).to_have_count(0)
