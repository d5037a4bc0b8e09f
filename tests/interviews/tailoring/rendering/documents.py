"""Resumes to render, and ways to read the files back."""

from io import BytesIO

import docx
import pypdf
import pypdfium2
from markdown_it import MarkdownIt

from interviews.tailoring.rendering import Format, render

ROLES = {
    "en": [
        ("Operations Manager", "Nubla Logistics", "Cut the month-end close from 9 days to 4."),
        ("Data Analyst", "Orbe", "Built the stock report in Power BI for 40 shops."),
        ("Office Administrator", "Harbour & Finch", "Ran payroll for 120 staff."),
        ("Sales Assistant", "Tessel Books", "Trained six starters on the till."),
        ("Intern", "Lumo Foods", "Reconciled supplier invoices."),
    ],
    "es": [
        ("Jefa de operaciones", "Nubla Logística", "Reduje el cierre mensual de 9 días a 4."),
        ("Analista de datos", "Orbe", "Creé el informe de existencias en Power BI."),
        ("Auxiliar administrativa", "Peña y Asociados", "Gestioné las nóminas de 120 personas."),
        ("Dependienta", "Librería Tessel", "Formé a seis compañeros en la caja."),
        ("Becaria", "Lumo Alimentación", "Concilié facturas de proveedores."),
    ],
}
LONG_BULLETS = {
    "en": "Moved the bi-weekly order review to a self-service dashboard with CI/CD checks, so "
    "that day-to-day stock-outs fell by 35 % and the back-office team won back a day a week.",
    "es": "Trasladé la revisión técnico-económica de los pedidos a un panel con controles de "
    "entrada/salida, con lo que las roturas de existencias bajaron un 35 % en el primer año.",
}


def five_roles(language):
    work = [
        {
            "position": position,
            "name": employer,
            "startDate": f"{2022 - 2 * age}-{age + 3:02}",
            **({"endDate": f"{2024 - 2 * age}-01"} if age else {}),
            "highlights": [bullet, LONG_BULLETS[language]],
        }
        for age, (position, employer, bullet) in enumerate(ROLES[language])
    ]
    return {
        "basics": {
            "name": "Begoña Peña",
            "email": "begona@example.com",
            "phone": "+34 600 123 456",
            "url": "https://example.com/begona",
            "summary": LONG_BULLETS[language],
        },
        "work": work,
        "skills": [{"name": "SQL"}, {"name": "Office", "keywords": ["Excel", "Word"]}],
        "education": [{"studyType": "MBA", "institution": "Universidad de Vigo"}],
    }


def with_bullets(*bullets):
    return {"work": [{"position": "Analyst", "name": "Orbe", "highlights": list(bullets)}]}


def pdf_of(resume, language="en", paper="a4"):
    return render(resume, Format.pdf, language, paper)


def word_of(resume, language="en", paper="a4"):
    return docx.Document(BytesIO(render(resume, Format.docx, language, paper)))


def pdfium_pages(data):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(data)]


def pdfium_text(resume, language="en"):
    return squeezed(pdfium_pages(pdf_of(resume, language)))


def pypdf_text(resume, language="en"):
    pages = pypdf.PdfReader(BytesIO(pdf_of(resume, language))).pages
    return squeezed(page.extract_text() for page in pages)


def word_text(resume, language="en"):
    return squeezed(paragraph.text for paragraph in word_of(resume, language).paragraphs)


def markdown_text(resume, language="en"):
    """What a Markdown viewer shows as plain text."""
    source = render(resume, Format.markdown, language, "a4").decode()
    blocks = MarkdownIt().enable("strikethrough").parse(source)
    return squeezed(
        "".join(child.content for child in block.children if child.type == "text")
        for block in blocks
        if block.children
    )


def squeezed(texts):
    return " ".join(" ".join(texts).split())
