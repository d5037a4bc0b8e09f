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


CAREERS = (
    "<html><title>Careers at Nubla</title><h1>Careers at Nubla</h1><p>"
    + "We make clouds for people who love the rain, and have fun doing it. " * 3
    + "</p>{}</html>"
)
WELCOME = CAREERS.replace("Careers at Nubla", "Make it rain")
PLAIN_POSTING = "<html><h1>Analyst</h1><p>{}</p><h2>Requirements</h2><p>Docker, SQL and Python</p>"
ASHBY_API = "https://api.ashbyhq.com/posting-api/job-board/nubla"
GREENHOUSE_FRAME = "https://boards.greenhouse.io/embed/job_app"


@pytest.mark.parametrize(
    ("query", "markup"),
    [
        (f"ashby_jid={ID}", '<script src="https://jobs.ashbyhq.com/nubla/embed"></script>'),
        (f"ashby_jid={ID}", r'<script>board = "https:\/\/jobs.ashbyhq.com\/nubla"</script>'),
        ("gh_jid=42", f'<iframe src="{GREENHOUSE_FRAME}?token=42&amp;for=nubla"></iframe>'),
        ("gh_jid=42", '<script>get("https://api.greenhouse.io/v1/boards/nubla/jobs")</script>'),
        ("gh_jid=42", '<a href="https://job-boards.greenhouse.io/nubla/jobs/7">Cook</a>'),
    ],
)
def test_a_careers_page_that_names_its_board_gives_the_job(web, query, markup):
    web.serve(ASHBY_API, json.dumps(ASHBY))
    web.serve(GREENHOUSE_API, json.dumps(GREENHOUSE))
    web.serve(f"{LINK}?{query}", CAREERS.format(markup))
    web.redirect("http://jobs.test/s", f"{LINK}?{query}")
    expected = ("Analyst", "Nubla", TEXT)
    assert found_at(f"{LINK}?{query}") == found_at("http://jobs.test/s") == expected


@pytest.mark.parametrize("status", [200, 403])
def test_greenhouse_is_asked_for_the_board_that_a_page_does_not_name(web, status):
    web.serve(f"{LINK}?gh_jid=42", CAREERS, status)
    web.redirect(f"{GREENHOUSE_FRAME}?token=42", f"{GREENHOUSE_FRAME}?for=nubla&token=42")
    web.serve(f"{GREENHOUSE_FRAME}?for=nubla&token=42", SHELL)
    web.serve(GREENHOUSE_API, json.dumps(GREENHOUSE))
    assert found_at(f"{LINK}?gh_jid=42") == ("Analyst", "Nubla", TEXT)


@pytest.mark.parametrize("page", [CAREERS, WELCOME], ids=["careers", "welcome"])
@pytest.mark.parametrize(
    ("query", "markup", "cause"),
    [
        (f"ashby_jid={ID}", "", "embedded"),
        ("gh_jid=7", "", "embedded"),
        ("gh_jid=8", "", "gone"),
        (f"ashby_jid={ID[::-1]}", '<script src="//jobs.ashbyhq.com/nubla/embed"></script>', "gone"),
    ],
)
def test_the_page_around_an_embedded_job_is_never_the_job(web, page, query, markup, cause):
    web.serve(ASHBY_API, json.dumps(ASHBY))
    web.serve(f"{GREENHOUSE_FRAME}?token=7", status=503)
    web.serve(f"{LINK}?{query}", page.format(markup))
    assert cause_of(f"{LINK}?{query}") == cause


def test_an_employers_own_copy_of_the_posting_is_read_when_the_board_fails(web):
    web.serve(f"{LINK}?gh_jid=42", PLAIN_POSTING.format("Join our team in Leeds."))
    assert "Docker" in read_link(f"{LINK}?gh_jid=42").text


@pytest.mark.parametrize("page", [CAREERS, WELCOME], ids=["careers", "welcome"])
@pytest.mark.parametrize("destination", ["/careers", "/careers/?expired=1", "/en/company"])
def test_a_closed_job_that_leads_to_a_general_page_is_gone(web, page, destination):
    link = "http://jobs.test/careers/40213-analyst"
    web.redirect(link, destination)
    web.serve(f"http://jobs.test{destination}", page)
    assert cause_of(link) == Cause.GONE


def test_a_posting_that_has_only_moved_is_read(web):
    web.redirect(f"{LINK}/40213", LINK)
    web.serve(LINK, PLAIN_POSTING.format("Join our team in Leeds."))
    assert "Docker" in read_link(f"{LINK}/40213").text


@pytest.mark.parametrize(
    ("path", "opening"), [("/jobs/accountant", ""), ("/accountant", "We are looking for a clerk. ")]
)
def test_a_posting_without_headings_is_read_at_its_new_address(web, path, opening):
    text = opening + "Month-end close and VAT returns for our four shops, in Excel and SAP. " * 3
    web.redirect("http://jobs.test/jobs/12345", path)
    web.serve(f"http://jobs.test{path}", f"<html><h1>Accountant</h1><p>{text}</p>")
    assert "VAT returns" in read_link("http://jobs.test/jobs/12345").text


@pytest.mark.parametrize(
    "notice",
    [
        "Sorry, this position has been filled.",
        "Esta oferta ya no está disponible.",
        "The job you are looking for is no longer open, but others are.",
        "We are no longer accepting applications for this role.",
    ],
)
def test_a_notice_of_closure_is_no_job_unless_the_posting_is_still_there(web, notice):
    web.serve(LINK, WELCOME.format(f"<p>{notice}</p>"))
    assert cause_of(LINK) == Cause.GONE
    web.serve(LINK, f"<html><p>{notice}</p>")
    assert cause_of(LINK) == Cause.GONE
    web.serve(LINK, PLAIN_POSTING.format(notice))
    assert "Docker" in read_link(LINK).text


def test_a_careers_page_is_no_job(web):
    web.serve(LINK, CAREERS)
    assert cause_of(LINK) == Cause.MANY_JOBS
