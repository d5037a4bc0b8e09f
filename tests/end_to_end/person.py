from playwright.sync_api import expect

from tests.conftest import PASSWORD


class Person:
    """Somebody at a browser."""

    def __init__(self, page, email):
        self.page, self.email = page, email
        self.script_errors, self.requested = [], []
        page.on("pageerror", lambda error: self.script_errors.append(error))
        page.on("request", lambda request: self.requested.append(request.url))

    def sign_up(self):
        self.page.goto("/accounts/signup/")
        self._submit(email=self.email, password1=PASSWORD)

    def sign_in(self):
        self._submit(login=self.email, password=PASSWORD)

    def add_job(self, text):
        self.page.goto("/jobs/new/")
        self._submit(text=text)
        expect(self.page.locator("aside.card")).to_be_visible()

    def card(self, skill):
        return self.page.get_by_role("article", name=skill, exact=True)

    def box(self, skill):
        return self.card(skill).locator("textarea").first

    def stance(self, skill, stance):
        return self.card(skill).locator(f"[type=radio][value={stance}]")

    def choose(self, skill, stance):
        self.stance(skill, stance).check()

    def row(self, skill):
        return self.page.get_by_role("group", name=skill, exact=True)

    def open_cards(self, *skills):
        for skill in skills:
            self.row(skill).get_by_role("button").last.click()
            expect(self.card(skill)).to_be_visible()

    def answer(self, skill, text, button="Save answer"):
        if self.row(skill).count() and not self.card(skill).count():
            self.row(skill).locator("[value=yes]").click()
        self.box(skill).fill(text)
        if button in ("Save answer", "Guardar respuesta"):
            self.choose(skill, "yes")
        self.card(skill).get_by_role("button", name=button).click()
        expect(self.card(skill).locator(".story")).to_have_text(text)

    def _submit(self, **fields):
        for name, value in fields.items():
            self.page.locator(f"main [name={name}]").fill(value)
        with self.page.expect_navigation():
            self.page.locator("main button.primary").click()
