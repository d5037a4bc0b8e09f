"""One signed-in person, who mostly works through interviews and now and then does the rest."""

import csv
import io
import random
import time
from collections.abc import Callable
from pathlib import Path

from lxml import html

from benchmarks.load import material
from benchmarks.load.browser import Browser, Trouble
from interviews.postings.files import PostingRow

OPENING, SAVING = "open an interview", "save an answer"
POLL_SECONDS, PATIENCE_SECONDS = 0.7, 60
ROWS_PER_BATCH = 25


class Seeker:
    def __init__(self, number: int, address: str, postings: list[PostingRow], cv: Path) -> None:
        self.browser, self.chance = Browser(address), random.Random(f"visit {number}")
        self._email, self._language = material.email_of(number), material.language_of(number)
        self._postings, self._cv = postings, cv
        self._interviews: list[int] = []
        self._jobs: list[int] = []
        self._board: html.HtmlElement | None = None

    def sign_in(self, interviews: list[int], jobs: list[int]) -> None:
        self._interviews, self._jobs = interviews, jobs
        page = self.browser.open("sign-in page", "/accounts/login/")
        typed = {"login": self._email, "password": material.PASSWORD}
        self.browser.submit("sign in", _form_with(page, "password"), data=typed)
        if "login" in self.browser.url:
            raise Trouble(f"{self._email} could not sign in")

    def act(self) -> None:
        habits: dict[Callable[[], object], float] = {
            self.tick: 34,
            self.tell: 14,
            self.open_interview: 20,
            self.add_job: 5,
            self.download_cv: 4,
            self.upload_cv: 0.3,
            self.upload_batch: 0.2,
            self._reading("jobs list", "/jobs/"): 7,
            self._reading("a job", f"/jobs/{self.chance.choice(self._jobs)}/"): 6,
            self._reading("My skills", "/skills/"): 3,
            self._reading("search My skills", "/skills/?q=team+work"): 1.5,
            self._reading("timeline", "/skills/timeline/"): 1,
            self._reading("My CV", "/cv/"): 1,
            self._reading("tracker", "/jobs/tracker/"): 2,
            self._reading("insights", "/jobs/insights/"): 1,
        }
        try:
            self.chance.choices(list(habits), list(habits.values()))[0]()
        except Trouble as trouble:
            self.browser.log.errors.append(str(trouble))
            self._board = None

    def open_interview(self) -> None:
        path = f"/interviews/{self.chance.choice(self._interviews)}/"
        self._board = self.browser.open(OPENING, path)

    def tick(self) -> None:
        if form := self._next_form("/tick/", '[not(.//*[@aria-pressed="true"])][.//@aria-pressed]'):
            self._save(form[0], stance=self.chance.choice(("yes", "yes", "yes", "learning", "no")))

    def tell(self) -> None:
        if form := self._next_form("/answer/", "[not(ancestor::details)][.//*[@name='stance']]"):
            skill = form[0].xpath("string(ancestor::article//h3)")
            typed = {"stance": "yes", "text": material.story(skill, self._language, self.chance)}
            draft = dict(form[0].form_values()) | typed
            self.browser.swap("autosave a draft", form[0].get("data-autosave"), draft)
            if typed["text"] not in self._save(form[0], **typed).text_content():
                raise Trouble("A saved story is not on the page")

    def add_job(self) -> None:
        row, browser = self.chance.choice(self._postings), self.browser
        form = _form_with(browser.open("form for a job", "/jobs/new/"), "company")
        start = time.perf_counter()
        page = browser.submit("add a job", form, data={"text": row.text, "title": row.title[:200]})
        while polled := page.xpath('//*[starts-with(@hx-trigger, "every")]/@hx-get'):
            if time.perf_counter() - start > PATIENCE_SECONDS:
                raise Trouble("A new job's interview never became ready")
            time.sleep(POLL_SECONDS)
            page = browser.swap("ask whether it is ready", polled[0])
        browser.log.seconds["from a new job to its questions"].append(time.perf_counter() - start)
        self._board = page

    def download_cv(self) -> None:
        self._board = None
        page = self.browser.open("tailored CV", f"/jobs/{self.chance.choice(self._jobs)}/cv/")
        form = _form_with(page, "format")
        if not self.browser.download("download a PDF", form, format="pdf").startswith(b"%PDF"):
            raise Trouble("A download is not a PDF")

    def upload_cv(self) -> None:
        self._upload("upload a CV", "/cv/", self._cv.name, self._cv.read_bytes())

    def upload_batch(self) -> None:
        content, rows = io.StringIO(), self.chance.sample(self._postings, ROWS_PER_BATCH)
        csv.writer(content).writerows(
            [("title", "description"), *((r.title, r.text) for r in rows)]
        )
        self._upload("upload a batch", "/jobs/uploads/", "jobs.csv", content.getvalue().encode())

    def _upload(self, name: str, path: str, filename: str, content: bytes) -> None:
        self._board = None
        form = _form_with(self.browser.open("form for a file", path), "file")
        self.browser.submit(name, form, files={"file": (filename, content)})

    def _reading(self, name: str, path: str) -> Callable[[], object]:
        return lambda: self.browser.open(name, path)

    def _next_form(self, ending: str, conditions: str) -> list[html.FormElement]:
        """With none left to fill in, the person turns to another interview."""
        wanted = f'//form[contains(@action, "{ending}")]{conditions}'
        if self._board is None or not self._board.xpath(wanted):
            self.open_interview()
        return self._board.xpath(wanted)[:1]

    def _save(self, form: html.FormElement, **typed: str) -> html.HtmlElement:
        self._board = self.browser.swap(SAVING, form.action, dict(form.form_values()) | typed)
        if alerts := self._board.xpath('//*[@role="alert"]'):
            raise Trouble(f"{SAVING}: {alerts[0].text_content()}")
        return self._board


def _form_with(page: html.HtmlElement, field: str) -> html.FormElement:
    if forms := page.xpath(f'//form[.//*[@name="{field}"]]'):
        return forms[0]
    raise Trouble(f"The page has no form with the field {field}")
