import json

import pytest

from .samples import PROSE, read, refusal, summary

POSTING = json.dumps(
    {
        "@type": "JobPosting",
        "title": "Cook",
        "hiringOrganization": {"name": "Orbe &amp; Co"},
        "description": "&lt;p&gt;Wok&lt;/p&gt;&lt;p&gt;Grill&lt;/p&gt;",
    }
)
BLOCKS = {
    "alone": POSTING,
    "list": f'[{{"@type": "WebSite", "description": "Jobs"}}, {POSTING}]',
    "graph": f'{{"@graph": [{POSTING}]}}',
    "control character": POSTING.replace("Wok", "\n\tWok"),
    "invalid escape": POSTING.replace("Wok", r"\Wok"),
    "trailing comma": f"{POSTING[:-1]},}};",
}


def page(body: str) -> str:
    return f"<!DOCTYPE html><html><head><title>Jobs</title></head><body>{body}</body></html>"


def json_ld(block: str) -> str:
    return f'<script type="application/ld+json">{block}</script>'


@pytest.mark.parametrize("kind", BLOCKS)
def test_json_ld_is_read_however_sloppy(kind: str) -> None:
    data = page(json_ld("") + json_ld(BLOCKS[kind]))

    assert summary(data) == [("Cook", "Orbe & Co", "Wok\nGrill")]


def test_microdata_keeps_the_employer_apart_from_the_job() -> None:
    data = page("""<div itemscope itemtype="https://schema.org/JobPosting">
        <p itemprop="hiringOrganization" itemscope>
          <b itemprop="name">Orbe</b><i itemprop="description">A hotel</i></p>
        <h1 itemprop="title">Cook</h1><ul itemprop="description"><li>Wok</li></ul></div>""")

    assert summary(data) == [("Cook", "Orbe", "- Wok")]


def test_the_main_text_leaves_out_the_site_around_it() -> None:
    data = page(f"""<nav>Home</nav><div class="cookie-banner">We use cookies</div>
        <div class="has-menu"><h1>Analyst</h1><a class="company-name">Orbe</a><p>{PROSE}</p>
        <ul><li><a href="/2">Java developer</a></li></ul></div><footer>Legal</footer>""")

    assert summary(data) == [("Analyst", "Orbe", f"Analyst\nOrbe\n{PROSE}")]


def test_a_hosted_career_site_names_the_employer_in_its_address() -> None:
    link = '<link rel="canonical" href="https://orbe.hiring.example/1">'

    assert read(page(f"{link}<h2>Duties</h2><p>{PROSE}</p><h2>Orbe</h2>"))[0].company == "Orbe"


@pytest.mark.parametrize(
    "shell",
    [
        '<div id="root"></div>',
        page(f'<noscript>{PROSE}</noscript><p>Loading…</p><script src="app.js"></script>'),
    ],
)
def test_an_empty_shell_asks_for_the_text(shell: str) -> None:
    assert "Paste the text" in refusal(shell)


def test_a_page_saved_as_one_file_is_read() -> None:
    data = (
        'From: <Saved by Blink>\nContent-Type: multipart/related; boundary="b"\n\n--b\n'
        "Content-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n\n"
        f"<h1>T=C3=A9cnica</h1><p>{PROSE}</p>\n--b--\n"
    )

    assert read(data)[0].title == "Técnica"
