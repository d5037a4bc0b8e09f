"""axe-core, with all of its default rules, on every page of the site."""

from itertools import cycle, product
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from django.conf import settings
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.urls import reverse

from tests.pages import walked_site

NARROWEST = 320
# Each page gets the next of these, because all eight of every page would take minutes.
LOOKS = list(product(("light", "dark"), (NARROWEST, 1280), ("es", "en")))
# Left to preload styles, axe would itself break the content security policy.
VIOLATIONS = """async () => {
  document.querySelectorAll("details").forEach((fold) => (fold.open = true));
  const found = await axe.run({ resultTypes: ["violations"], preload: { assets: ["media"] } });
  return found.violations.map((each) => `${each.id}: ${each.nodes[0].html.slice(0, 200)}`);
}"""


@pytest.fixture
def walked(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock():
        return walked_site()


class Auditor:
    """Shows a browser the responses of the walk, with their own headers and the static files."""

    def __init__(self, browser, walked):
        self.walked, self.tab = walked, browser.new_page()
        self.tab.add_init_script(AXE_SCRIPT)
        self.tab.route("**/*", self._serve)
        self.tab.on("pageerror", lambda error: self.errors.append(str(error)))
        self.tab.on("console", lambda said: said.type == "error" and self.errors.append(said.text))

    def faults_of(self, response, url="/", scheme="light", width=NARROWEST):
        self.response, self.errors = response, []
        self.tab.emulate_media(color_scheme=scheme)
        self.tab.set_viewport_size({"width": width, "height": 800})
        self.tab.goto(f"https://site.test{url}")
        faults = self.tab.evaluate(VIOLATIONS)
        if self.tab.evaluate("document.documentElement.scrollWidth > innerWidth"):
            faults.append("It scrolls sideways.")
        return faults + self.errors

    def _serve(self, route):
        path = urlsplit(route.request.url).path
        if path.startswith(static("")):
            return route.fulfill(path=finders.find(path.removeprefix(static(""))))
        if path == reverse("admin:jsi18n"):
            response = self.walked.admin_scripts[self.response["Content-Language"]]
        elif route.request.is_navigation_request():
            response = self.response
        else:
            return route.fulfill(status=204)
        return route.fulfill(body=response.content, headers=dict(response.headers))


@pytest.fixture
def auditor(browser, walked):
    auditor = Auditor(browser, walked)
    yield auditor
    auditor.tab.close()


def test_no_page_has_a_violation_a_script_error_or_a_sideways_scroll(auditor, walked):
    faults = [
        f"{page.name} ({language}, {scheme}, {width} px): {fault}"
        for page, (scheme, width, language) in zip(walked.pages, cycle(LOOKS))
        for fault in auditor.faults_of(page.responses[language], page.url, scheme, width)
    ]
    assert not faults, "\n".join(faults)


def test_the_audit_would_see_each_kind_of_fault(auditor, walked):
    good = walked.pages[0].responses["en"]
    bad = good.content.replace(b"</main>", b'<input><img width="900" style="top: 0"></main>')
    faults = "\n".join(auditor.faults_of(type(good)(bad, headers=good.headers)))
    for expected in ("label:", "image-alt:", "Content Security Policy"):
        assert expected in faults


def test_the_walk_reaches_every_template_that_is_a_whole_page(walked):
    folder = Path(settings.ASSETS, "templates")
    pages = {
        str(path.relative_to(folder))
        for path in folder.rglob("*.html")
        if any(mark in path.read_text() for mark in ("{% extends", "</html>"))
    }
    shown = {each.name for page in walked.pages for each in page.responses["en"].templates}
    assert pages - shown == set()
