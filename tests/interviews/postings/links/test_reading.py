import json

import pytest

from interviews.postings.links import Cause, Unfetchable, read_link
from tests.interviews.postings.links.web import LINK, TEXT, job_data, page_with

ID = "0b1c2d3e-1111-4222-8333-444455556666"
GREENHOUSE_PAGE = "https://boards.greenhouse.io/nubla/jobs/42"
GREENHOUSE_API = "https://boards-api.greenhouse.io/v1/boards/nubla/jobs/42"
GREENHOUSE = {
    "id": 42,
    "title": "Analyst",
    "company_name": "Nubla",
    "absolute_url": GREENHOUSE_PAGE,
    "content": "&lt;p&gt;Requirements:&lt;/p&gt;&lt;li&gt;Docker&lt;/li&gt;&lt;li&gt;Python",
}
LEVER = {
    "id": ID,
    "text": "Analyst",
    "hostedUrl": f"https://jobs.lever.co/nubla/{ID}",
    "lists": [{"text": "Requirements:", "content": "<li>Docker</li><li>Python</li>"}],
}
ASHBY = {
    "jobs": [
        {"id": job, "title": title, "descriptionPlain": text, "jobUrl": url}
        for job, title, text, url in [
            ("other", "Cook", "Knives", "https://jobs.ashbyhq.com/nubla/other"),
            (ID, "Analyst", TEXT, f"https://jobs.ashbyhq.com/nubla/{ID}"),
        ]
    ]
}
SHELL = '<html><div id="root"></div><script src="/app.js"></script></html>'


def found_at(url):
    arrival = read_link(url)
    assert arrival.url == url
    return arrival.title, arrival.company, arrival.text


def cause_of(url):
    with pytest.raises(Unfetchable, match="Paste the text") as failure:
        read_link(url)
    return failure.value.cause


def test_structured_data_comes_before_the_main_text(web):
    web.serve(LINK, page_with())
    assert found_at(LINK) == ("Analyst", "Nubla", TEXT)


def test_a_plain_page_gives_its_main_text(web):
    prose = "We need someone who knows Docker and Python, and likes to teach them."
    web.serve(LINK, f"<html><nav>Home</nav><main><h1>Analyst</h1><p>{prose}</p></main></html>")
    assert found_at(LINK) == ("Analyst", "", f"Analyst\n{prose}")


@pytest.mark.parametrize(
    ("link", "api", "answer"),
    [
        (f"{GREENHOUSE_PAGE}?gh_src=abc#app", GREENHOUSE_API, GREENHOUSE),
        ("https://job-boards.greenhouse.io/nubla/jobs/42", GREENHOUSE_API, GREENHOUSE),
        ("https://job-boards.eu.greenhouse.io/nubla/jobs/42/", GREENHOUSE_API, GREENHOUSE),
        (
            "https://boards.greenhouse.io/embed/job_app?for=nubla&token=42",
            GREENHOUSE_API,
            GREENHOUSE,
        ),
        (
            f"https://jobs.lever.co/nubla/{ID}/apply",
            f"https://api.lever.co/v0/postings/nubla/{ID}",
            LEVER,
        ),
        (
            f"https://jobs.eu.lever.co/nubla/{ID}",
            f"https://api.eu.lever.co/v0/postings/nubla/{ID}",
            LEVER,
        ),
        (
            f"https://jobs.ashbyhq.com/nubla/{ID}/application",
            "https://api.ashbyhq.com/posting-api/job-board/nubla",
            ASHBY,
        ),
    ],
)
def test_a_board_is_read_through_its_api(web, link, api, answer):
    web.serve(api, json.dumps(answer))
    assert found_at(link) == ("Analyst", "Nubla", TEXT)
    assert len(web.connections) == 1


def test_a_short_link_and_an_embedded_board_lead_to_the_api(web):
    web.serve(GREENHOUSE_API, json.dumps(GREENHOUSE))
    web.serve(GREENHOUSE_PAGE, SHELL)
    web.redirect(LINK, GREENHOUSE_PAGE)
    script = '<script src="https://boards.greenhouse.io/embed/job_board/js?for=nubla"></script>'
    web.serve(f"{LINK}?gh_jid=42", script)
    assert found_at(LINK) == found_at(f"{LINK}?gh_jid=42") == ("Analyst", "Nubla", TEXT)


@pytest.mark.parametrize(("status", "body"), [(500, ""), (404, ""), (200, "<html>"), (200, "[1]")])
def test_the_page_is_read_when_the_api_fails(web, status, body):
    web.serve(GREENHOUSE_API, body, status)
    web.serve(GREENHOUSE_PAGE, page_with())
    assert found_at(GREENHOUSE_PAGE) == ("Analyst", "Nubla", TEXT)


def test_a_boards_list_is_not_taken_for_a_job_that_has_closed(web):
    front = "https://boards.greenhouse.io/nubla?error=true"
    web.redirect(GREENHOUSE_PAGE, front)
    web.serve(front, "<html>" + "<p>Python developer in Madrid</p>" * 9)
    assert cause_of(GREENHOUSE_PAGE) == Cause.GONE
    assert cause_of(front) == Cause.MANY_JOBS


def test_a_posting_is_told_from_the_similar_jobs_beside_it(web):
    web.serve(LINK, page_with(job_data("Cook", "Knives", url=f"{LINK}-2"), job_data(url=LINK)))
    assert found_at(LINK) == ("Analyst", "Nubla", TEXT)


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ({"status": 403}, Cause.WALLED),
        ({"status": 999}, Cause.WALLED),
        ({"status": 302, "Location": "/login"}, Cause.WALLED),
        ({"status": 410}, Cause.GONE),
        ({"status": 302, "Location": "/"}, Cause.GONE),
        ({"status": 503}, Cause.UNREACHABLE),
        ({"body": SHELL}, Cause.SHELL),
        ({"body": b"\x89PNG\r\n\x1a\n" + bytes(99), "Content_Type": "image/png"}, Cause.UNREADABLE),
        ({"body": page_with(job_data(), job_data("Cook", "Knives"))}, Cause.MANY_JOBS),
        ({"body": page_with(job_data(text="Python " * 9000))}, Cause.TOO_BIG),
    ],
)
def test_a_link_without_a_posting_names_the_cause(web, answer, cause):
    for other in ("http://jobs.test/", "http://jobs.test/login"):
        web.serve(other, "<html><p>Welcome to our site, where you can find the job of your dreams")
    web.serve(LINK, **answer)
    assert cause_of(LINK) == cause
