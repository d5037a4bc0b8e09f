"""What the catalogue's tests cannot see: text that no catalogue has, on the pages themselves."""

import re
from dataclasses import replace

import lxml.html
import pytest

from tests.pages import walked_site
from tests.test_translations import READ_OUT, untranslatable

SHOWN = "|".join(
    f"//*[not(ancestor-or-self::*[@lang][1][parent::*] | ancestor-or-self::code"
    f" | ancestor-or-self::pre | self::script)]/{part}"
    for part in ("text()", *(f"@{name}" for name in READ_OUT), "@value[../@type='submit']")
)
# Nothing links to these pages of Django's and allauth's, whose permissions have English names.
UNLISTED = ("/admin/auth/", "/admin/account/")
# The start page shows an answer that was given in the other language.
MEANT = "Team leadership"
BETWEEN_PHRASES = re.compile(r"\s[-–+]\s|[·:,;|()«»“”›→\n]")
# Django's and allauth's own Spanish says "usted", and ours says "tú".
FORMAL = re.compile(
    r"(?i)\b(usted|por favor|seleccione|escoja|introduzca|ingrese|escriba|verifique|confirme"
    r"|mantenga|asegúrese|está seguro|su contraseña)\b"
)


@pytest.fixture
def walked(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock():
        site = walked_site()
    return replace(site, pages=[page for page in site.pages if not page.url.startswith(UNLISTED)])


def phrases(response):
    """But for those in a part of the page that names its own language."""
    texts = lxml.html.fromstring(response.text).xpath(SHOWN)
    return {part.strip() for text in texts for part in BETWEEN_PHRASES.split(text)}


def test_no_phrase_stays_in_english_on_a_spanish_page(walked):
    english = {
        phrase: page.name
        for page in walked.pages
        for phrase in phrases(page.responses["en"]) & phrases(page.responses["es"])
        if not (untranslatable(phrase) or phrase == MEANT or phrase in walked.data)
    }
    assert english == {}


def test_no_page_says_usted(walked):
    formal = {
        phrase: page.name
        for page in walked.pages
        for phrase in filter(FORMAL.search, phrases(page.responses["es"]))
    }
    assert formal == {}
