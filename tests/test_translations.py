import gettext
import io

import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.pofile import read_po
from django.conf import settings
from django.utils.translation import templatize

ROOT = settings.ASSETS
FOLDER = ROOT / "locale/es/LC_MESSAGES"
KEYWORDS = DEFAULT_KEYWORDS | {
    "gettext_lazy": None,
    "ngettext_lazy": (1, 2),
    "pgettext_lazy": ((1, "c"), 2),
}


def first(message):
    return message if isinstance(message, str) else message[0]


def sources():
    for package in ("accounts", "config", "exchange", "interviews", "skillmemory"):
        yield from (path.read_text() for path in (ROOT / package).rglob("*.py"))
    for path in (ROOT / "templates").rglob("*.html"):
        yield "\n".join(line.strip() for line in templatize(path.read_text()).splitlines())


@pytest.fixture(scope="module")
def catalogue():
    with (FOLDER / "django.po").open("rb") as file:
        return [message for message in read_po(file) if message.id]


def test_every_string_is_translated_into_spanish(catalogue):
    used = {
        first(message)
        for source in sources()
        for _, message, *_ in extract("python", io.BytesIO(source.encode()), KEYWORDS)
    }
    translated = {first(m.id) for m in catalogue if first(m.string) and not m.fuzzy}

    assert "Recovered from your history" in used
    assert used - translated == set()


def test_the_compiled_catalogue_is_up_to_date(catalogue):
    with (FOLDER / "django.mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    for message in catalogue:
        text = first(message.id)
        found = (
            compiled.pgettext(message.context, text) if message.context else compiled.gettext(text)
        )
        assert found == first(message.string)
