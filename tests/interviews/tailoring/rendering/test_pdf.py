from io import BytesIO

import pypdf
import pypdfium2
import pytest

from interviews.cvs.reading import read_file
from interviews.tailoring.rendering import page_count, unprintable

from .documents import (
    five_roles,
    pdf_of,
    pdfium_pages,
    pdfium_text,
    pypdf_text,
    with_bullets,
)


def opened(*arguments):
    return pypdf.PdfReader(BytesIO(pdf_of(*arguments)))


def tags(node):
    node = node.get_object()
    if isinstance(node, list):
        return [tag for child in node for tag in tags(child)]
    if isinstance(node, dict):
        return [node.get("/S"), *(tags(node["/K"]) if "/K" in node else ())]
    return []


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("language", ["en", "es"])
def test_our_own_pdf_reads_back_as_the_same_cv(language, paper):
    resume = five_roles(language)
    read = read_file(pdf_of(resume, language, paper), "cv.pdf").resume
    assert read["work"] == resume["work"]
    assert read["basics"]["name"] == "Begoña Peña"
    assert read["basics"]["summary"] == resume["basics"]["summary"]


@pytest.mark.parametrize("extract", [pdfium_text, pypdf_text])
def test_extractors_return_exactly_the_letters_typed(extract):
    line = "Certificación en Airflow y Snowflake, office staff, fjord"
    assert line in extract(with_bullets(line))


@pytest.mark.parametrize("extract", [pdfium_text, pypdf_text])
def test_no_line_ends_inside_a_compound(extract):
    line = " ".join(["day-to-day CI/CD técnico-económica internationalisation"] * 12)
    assert line in extract(with_bullets(line))


def test_the_pdf_is_tagged_with_its_title_language_headings_and_lists():
    pdf = opened(five_roles("es"), "es")
    found = tags(pdf.root_object["/StructTreeRoot"])
    assert pdf.metadata.title == "CV – Begoña Peña"
    assert pdf.root_object["/Lang"] == "es"
    assert [found.count(tag) for tag in ("/H1", "/H2", "/L", "/LI")] == [4, 6, 5, 10]


def test_only_web_and_mail_addresses_are_links():
    addresses = ["javascript:alert(1)", "file:///cv.pdf", "example.com/in/peña", "ana.ruiz"]
    basics = {"email": "ana@example.com", "profiles": [{"url": url} for url in addresses]}
    links = opened({"basics": basics}).pages[0]["/Annots"]
    assert {link.get_object()["/A"]["/URI"] for link in links} == {
        "mailto:ana@example.com",
        "https://example.com/in/pe%C3%B1a",
    }


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_the_page_has_the_chosen_size(paper, size):
    page = opened({}, "en", paper).pages[0].mediabox
    assert (round(page.width), round(page.height)) == size


@pytest.mark.parametrize("filler", range(38, 52))
def test_headings_stay_with_the_first_bullet_wherever_the_page_ends(filler):
    resume = with_bullets(*["Filed reports"] * filler)
    resume["volunteer"] = [
        {"position": "Tutor", "organization": "Lumo", "summary": "Weekly", "highlights": ["Taught"]}
    ]
    pages = pdfium_pages(pdf_of(resume))
    together = ("Volunteering", "Tutor", "Lumo", "Weekly", "Taught")
    assert any(all(text in page for text in together) for page in pages)
    assert page_count(resume, "en", "a4") == len(pages)


@pytest.mark.parametrize("letter", ["W", "ж", "-"])
def test_a_word_wider_than_the_page_stays_on_it(letter):
    word = letter * 300
    resume = with_bullets(word) | {"basics": {"name": word, "url": word}}
    page = pypdfium2.PdfDocument(pdf_of(resume))[0]
    text = page.get_textpage()
    rightmost = max(text.get_charbox(place)[2] for place in range(text.count_chars()))
    assert rightmost < page.get_width() - 40


def test_a_header_longer_than_a_page_is_printed_whole():
    resume = {"references": [{"name": "Ana", "reference": "Reliable. " * 1500}]}
    assert page_count(resume, "en", "a4") > 1
    assert pdfium_text(resume).count("Reliable.") == 1500


def test_characters_without_a_glyph_are_named():
    assert unprintable(with_bullets("Łódź, Ελλάδα, Київ, 5 € → ½\u200d\ufe0f\x00")) == set()
    assert unprintable(with_bullets("a \U0010fffd")) == {"\U0010fffd"}
