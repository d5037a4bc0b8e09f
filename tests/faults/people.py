"""People at the pages and programs on the API, behind a balancer that takes each site in turn."""

import csv
import io
import time
from itertools import count

import httpx2
import lxml.html

from tests.config.installation import PATIENCE, eventually
from tests.conftest import PASSWORD
from tests.faults.gate import HELD_STORY, HELD_TITLE
from tests.scenes import CV_TEXT, HTMX

FIRST_JOB = "Requirements: Docker, Python, Terraform."
SECOND_JOB = "Requirements: Docker, Kubernetes."
LAST_JOB = "Requirements: Python, SQL, French."
STORIES = [
    ("Docker", "I packaged our stock tool with Docker."),
    ("Python", HELD_STORY),
    ("Docker", "I packaged our stock tool and two others with Docker."),
]
SKILLS = ["Excel", "SQL", "Customer service", "Forklift", "Payroll", "Experience with Zorblax"]
JOBS, COPIES, TEXTLESS = 64, 4, 2


class Visitor:
    """Sends a request again after a broken connection or a 503, and takes no other failure."""

    def __init__(self, sites, email, **headers):
        self.email = email
        self.acknowledged, self.setbacks = [], []
        self.misses_replies = False
        self._sites, self._turns = sites, count()
        self._http = httpx2.Client(headers=headers, timeout=PATIENCE, trust_env=False, verify=False)

    def send(self, method, path, **options):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            site = self._sites[next(self._turns) % len(self._sites)]
            try:
                response = self._http.request(method, site + path, follow_redirects=True, **options)
            except (httpx2.NetworkError, httpx2.RemoteProtocolError) as error:
                self.setbacks.append(error)
                continue
            if response.status_code != 503:
                return response.raise_for_status()
            self.setbacks.append(response)
            time.sleep(0.2)
        raise TimeoutError(f"{method} {path}: {self.setbacks[-1]!r}")

    def write(self, method, path, **options):
        if self.misses_replies:
            self.send(method, path, **options)
        return self.send(method, path, **options)

    def tell_stories(self, interview):
        for skill, story in STORIES:
            self.answer(interview, skill, story)
            self.acknowledged.append(story)

    def use_first_site_next(self):
        self._turns = count()

    def leave(self):
        self._http.close()


class Browser(Visitor):
    def prepare(self):
        self._enter("/accounts/signup/", email=self.email, password1=PASSWORD)
        self._interviews = [self._ready(self._add_job(job)) for job in (FIRST_JOB, SECOND_JOB)]

    def carry_on(self):
        """Nothing here needs a worker."""
        first, second = self._interviews
        self.tell_stories(first)
        self.answer(second, *STORIES[-1])
        self._submit(self._form(first, f"//form[@action='{first}finish/']"))
        self._http.cookies.clear()
        self._enter("/accounts/login/", login=self.email, password=PASSWORD)
        assert STORIES[-1][1] in self.send("GET", "/skills/").text
        self._add_job(LAST_JOB)

    def answer(self, interview, skill, story):
        card = f"//article[.//h3[normalize-space()='{skill}']]"
        page = lxml.html.fromstring(self.send("GET", interview).text)
        if not page.xpath(card):
            row = f"//li[.//h3[normalize-space()='{skill}']]"
            (button,) = page.xpath(f"{row}//button[contains(@formaction, '/open/')]")
            opening = page.get_element_by_id("act")
            opening.set("action", button.get("formaction"))
            self._submit(opening)
        form = self._form(interview, f"{card}//form[.//textarea][.//*[@name='stance']]")
        self.use_first_site_next()
        board = self._submit(form, headers=HTMX, text=story, stance="yes")
        assert story in board.text
        assert not lxml.html.fromstring(board.text).xpath("//*[@role='alert']")

    def _enter(self, path, **fields):
        form = self._form(path, "//main//form")
        assert self.send("POST", path, data=dict(form.form_values()) | fields).url.path != path

    def _add_job(self, text):
        form = self._form("/jobs/new/", "//form[.//textarea[@name='text']]")
        return self._submit(form, text=text).url.path

    def _ready(self, interview):
        assert eventually(lambda: "/tick/" in self.send("GET", interview).text)
        return interview

    def _form(self, path, xpath):
        form = lxml.html.fromstring(self.send("GET", path).text).xpath(xpath)[0]
        form.set("action", form.get("action") or path)
        return form

    def _submit(self, form, headers=None, **fields):
        values = dict(form.form_values()) | fields
        return self.write("POST", form.get("action"), data=values, headers=headers)


class Program(Visitor):
    def __init__(self, sites, email, token):
        super().__init__([f"{s}/api/v1" for s in sites], email, Authorization=f"Bearer {token}")

    def prepare(self):
        self.write("POST", "/cvs", files={"file": ("cv.txt", CV_TEXT.encode())})
        self._interviews = [self._interview_on(job) for job in (FIRST_JOB, SECOND_JOB)]

    def carry_on(self):
        """Nothing here needs a worker."""
        first, second = self._interviews
        self.tell_stories(first)
        self.answer(second, *STORIES[-1])
        self.write("POST", f"/interviews/{first['id']}/finish")
        remembered = self.send("GET", "/memory/answers", params={"skill": "Docker"}).json()
        assert remembered["items"][0]["text"] == STORIES[-1][1]
        self.add_job(LAST_JOB)

    def answer(self, interview, skill, story):
        (question,) = (q["id"] for q in interview["questions"] if q["skill"] == skill)
        self.use_first_site_next()
        stored = self.write("PUT", f"/questions/{question}/answer", json={"text": story})
        assert stored.json()["text"] == story

    def add_job(self, text=LAST_JOB, title=""):
        return self.write("POST", "/postings", json={"text": text, "title": title}).json()["id"]

    def add_held_job(self):
        self.add_job(title=HELD_TITLE)

    def upload(self):
        batch = self._create("/batches", "sheet", files={"file": ("jobs.csv", _sheet())})
        self._batch = f"/batches/{batch['id']}"

    def progress(self):
        batch = self.send("GET", self._batch).json()
        return {k: batch[k] for k in ("status", "total", "analysed", "duplicates", "failed")}

    def _create(self, path, key, **options):
        return self.write("POST", path, headers={"Idempotency-Key": key}, **options).json()

    def _interview_on(self, job):
        started = self._create("/interviews", job, json={"posting_ids": [self.add_job(job)]})
        path = f"/interviews/{started['id']}"
        assert eventually(lambda: self.send("GET", path).json()["status"] == "ready")
        return self.send("GET", path).json()


def _sheet():
    """A little more than one chunk."""
    jobs = [
        (f"Clerk {n}", f"Requirements:\n- {SKILLS[n % 3]}\n- {SKILLS[3 + n // 3 % 3]}")
        for n in range(JOBS)
    ]
    textless = [(f"Driver {n}", "") for n in range(TEXTLESS)]
    content = io.StringIO()
    csv.writer(content).writerows([("title", "description"), *jobs, *jobs[:COPIES], *textless])
    return content.getvalue().encode()
