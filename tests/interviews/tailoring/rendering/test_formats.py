import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from interviews.cvs.reading import read_file
from interviews.tailoring.rendering import Format, render

from .documents import (
    five_roles,
    markdown_text,
    pdfium_text,
    pypdf_text,
    squeezed,
    with_bullets,
    word_of,
    word_text,
)

SIGNATURES = {Format.pdf: b"%PDF", Format.docx: b"PK", Format.markdown: b"", Format.json: b"{"}


def everywhere(text):
    entry = dict.fromkeys(["name", "position", "summary", "startDate", "url"], text)
    return {
        "basics": dict.fromkeys(["name", "label", "email", "url", "summary"], text),
        "work": [entry | {"highlights": [text]}],
        "skills": [{"name": text, "keywords": [text]}],
    }


def assert_downloads(resume):
    for format, signature in SIGNATURES.items():
        data = render(resume, format, "es", "letter")
        assert data
        assert data.startswith(signature)


@pytest.mark.parametrize("extract", [pdfium_text, pypdf_text, word_text, markdown_text])
@pytest.mark.parametrize(
    "line",
    [
        "Saved $40k (15%) in R&D with C# & <T> *fast* a_b@example.com",
        '#panic("x") @label = `raw` \\n // -- ... "quoted" [a](b) &amp; ~~old~~ _it_',
        "1. First",
    ],
)
def test_text_is_printed_literally(extract, line):
    assert line in extract(with_bullets(line))


@given(st.text("ab1 .)#*_-+=<>[]()!&;`~\\|:", min_size=1, max_size=12).filter(str.strip))
@settings(max_examples=300)
def test_markdown_shows_any_text_as_it_was_typed(text):
    resume = {"work": [{"position": text, "summary": text, "highlights": [text]}]}
    assert markdown_text(resume) == squeezed(["Experience", text, text, text])


@pytest.mark.parametrize(
    "text",
    [
        "",
        " \n",
        "Ana 👩🏽‍💻 ✅",
        "山田太郎の履歴書",
        "مهندسة برمجيات 2020 (SQL) שלום",
        "a\x00b\x0bc\x1b\x7f\ud83d\uffff\u202e",
        "x" * 3000,
        "https://example.com/" + "é" * 900,
        "e" + "\u0301" * 200,
    ],
    ids=lambda text: ascii(text[:12]),
)
def test_unusual_text_never_breaks_a_download(text):
    assert_downloads(everywhere(text))


@given(st.text(st.characters(), max_size=20))
@settings(max_examples=25)
def test_no_character_breaks_a_download(text):
    assert_downloads(everywhere(text))


def test_an_empty_resume_downloads():
    assert_downloads({})


@pytest.mark.parametrize("extract", [pdfium_text, word_text, markdown_text])
def test_headings_and_dates_follow_the_chosen_language(extract):
    text = extract(five_roles("en"), "es")
    assert "Experiencia" in text
    assert "2022 – actualidad" in text


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_word_file_has_the_text_of_the_pdf(language):
    resume = five_roles(language)
    assert word_text(resume, language) == pdfium_text(resume, language).replace("• ", "")


def test_the_word_file_has_real_headings_and_lists():
    document = word_of(five_roles("en"))
    styles = [paragraph.style.name for paragraph in document.paragraphs]
    wanted = ("Title", "Heading 1", "Heading 2", "List Bullet")
    assert [styles.count(style) for style in wanted] == [1, 4, 6, 10]
    assert document.styles["List Bullet"].element.xpath(".//w:numPr")


def test_the_word_file_knows_its_language_paper_and_links():
    document = word_of(five_roles("es"), "es", "a4")
    links = [link.url for paragraph in document.paragraphs for link in paragraph.hyperlinks]
    assert document.styles.element.xpath("w:docDefaults//w:lang/@w:val") == ["es-ES"]
    assert round(document.sections[0].page_width.mm) == 210
    assert links == ["mailto:begona@example.com", "https://example.com/begona"]


@pytest.mark.parametrize("format", [Format.docx, Format.markdown, Format.json])
def test_every_format_reads_back_with_the_same_roles(format):
    resume = five_roles("es")
    read = read_file(render(resume, format, "es", "a4"), f"cv.{format}")
    assert read.resume["work"] == resume["work"]


def test_json_keeps_to_the_schema_and_loses_nothing():
    resume = {
        "basics": {"name": "Ana", "email": "ask me", "url": "example.com/ana"},
        "work": [{"name": "Orbe", "startDate": "spring", "endDate": ""}],
    }
    document = json.loads(render(resume, Format.json, "en", "a4"))
    assert document["basics"] == {"name": "Ana", "url": "https://example.com/ana"}
    assert document["work"] == [{"name": "Orbe"}]
    assert document["meta"] == {"unplaced": ["ask me", "spring"]}
