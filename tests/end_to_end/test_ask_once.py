import pytest
from playwright.sync_api import expect

from accounts.models import User
from interviews.cvs.library import add_pasted_cv
from tests.interviews.cvs.reading.documents import make_pdf
from tests.scenes import CV_TEXT, seems_shown

STORY = "Dirigí a cinco personas durante un cambio de sistema."
EDITED = "Dirigí a ocho personas durante un cambio de sistema."


def test_an_answer_given_once_returns_in_another_language(newcomer):
    ana = newcomer("es-ES")
    ana.page.get_by_role("link", name="Añadir mi CV").click()
    pdf = {
        "name": "cv.pdf",
        "mimeType": "application/pdf",
        "buffer": make_pdf(CV_TEXT.splitlines()),
    }
    ana.page.set_input_files("[name=file]", pdf)
    ana.page.get_by_role("button", name="Subir").click()
    expect(ana.page.get_by_role("heading", name="Ana Ruiz")).to_be_visible()

    ana.add_job("Buscamos jefe/a de turno.\nRequisitos:\n- Liderazgo\n- Excel\n- Java")
    expect(ana.page.get_by_text("1 de 3 requisitos")).to_be_visible()
    ana.answer("Liderazgo", STORY, "Guardar respuesta")
    ana.answer("Java", "Mantuve una aplicación de almacén.", "Guardar respuesta")

    ana.add_job("We are hiring.\nRequirements:\n- Strong leadership\n- JavaScript")
    expect(ana.box("Liderazgo")).to_have_value(STORY)
    expect(ana.card("Liderazgo")).to_contain_text("Respuesta recuperada de tu historial")
    expect(ana.card("JavaScript")).to_have_count(0)
    ana.answer("Liderazgo", EDITED, "Actualizar mi respuesta")

    ana.page.get_by_role("button", name="EN", exact=True).click()
    expect(ana.page.get_by_role("link", name="My skills")).to_be_visible()
    ana.add_job("Requirements:\n- Experience leading teams")
    expect(ana.box("Leadership")).to_have_value(EDITED)
    expect(ana.card("Leadership")).to_contain_text("Recovered from your history")
    expect(ana.card("Leadership")).to_contain_text("used 2 times")

    bruno = newcomer()
    assert bruno.page.goto(ana.page.url).status == 404
    bruno.add_job("Requirements:\n- Leadership")
    bruno.open_cards("Leadership")
    expect(bruno.box("Leadership")).to_be_empty()
    bruno.page.goto("/skills/")
    expect(bruno.page.get_by_text("Nothing remembered yet")).to_be_visible()


def test_the_samples_lead_to_a_prefilled_answer_and_can_be_removed(newcomer):
    ana = newcomer()
    ana.page.get_by_role("button", name="Try with sample data").click()
    expect(ana.card("Leadership")).to_contain_text("Recovered from your history")

    ana.page.get_by_role("button", name="Confirm all 2").click()
    expect(ana.page.get_by_text("Confirmed")).to_have_count(2)
    ana.page.get_by_role("button", name="Remove the samples").click()
    ana.page.get_by_role("link", name="Jobs").click()
    expect(ana.page.get_by_text("No jobs yet")).to_be_visible()


def test_ticking_does_not_disturb_a_story_being_typed(newcomer):
    ana = newcomer()
    ana.add_job("Requirements: Docker, Kubernetes, Terraform, Python, French.")
    ana.open_cards("Docker")
    ana.box("Docker").fill("Not finished ye")
    yes = ana.page.get_by_role("group", name="French").get_by_role("button", name="Yes")
    yes.click()

    expect(yes).to_have_attribute("aria-pressed", "true")
    expect(yes).to_be_focused()
    expect(ana.box("Docker")).to_have_value("Not finished ye")


@pytest.mark.parametrize("outcome", ["continue_", "abort"])
def test_a_quick_untick_is_not_overtaken_by_the_tap_that_confirms(newcomer, outcome):
    ana = newcomer()
    add_pasted_cv(owner := User.objects.get(), CV_TEXT)
    ana.add_job("Requirements: Docker, Payroll.")
    seems_shown(owner, "Built the weekly stock report in Excel.", "Docker", "Payroll")
    ana.page.reload()

    held = []
    ana.page.route("**/untick/", lambda route: held.append(route))
    with ana.page.expect_request("**/untick/"):
        ana.page.get_by_role("checkbox", name="Docker").click()
    ana.page.get_by_role("button", name="Yes, I have").click()
    getattr(held[0], outcome)()

    expect(ana.page.get_by_text("One confirmed from your CV")).to_be_visible()
    assert [answer.wording for answer in owner.answers.all()] == ["Payroll"]
