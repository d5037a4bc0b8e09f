import ast
import gettext
import io
import re

import lxml.html
import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.pofile import read_po
from django.conf import settings
from django.template.base import Lexer, TokenType
from django.utils.translation import templatize

ROOT = settings.ASSETS
FOLDER = ROOT / "locale/es/LC_MESSAGES"
KEYWORDS = DEFAULT_KEYWORDS | {
    "gettext_lazy": None,
    "ngettext_lazy": (1, 2),
    "pgettext_lazy": ((1, "c"), 2),
}
PACKAGES = ("accounts", "config", "exchange", "interviews", "skillmemory")
TEMPLATES = sorted(p for p in (ROOT / "templates").rglob("*") if p.suffix in (".html", ".txt"))
READ_OUT = ("alt", "aria-label", "data-busy", "data-confirm", "placeholder", "title")
SAME_IN_BOTH = re.compile(
    r"\b(Skill Memory|JSON Resume|Markdown|Word|PDF|CSV|ZIP|ESCO|O\*NET|Cognee|Graphiti|Mem0"
    r"|Postgres|Redis|Error|Sector|Mar|https)\b"
)
SHOWS_A_MESSAGE = re.compile(
    r"messages\.(error|info|success|warning)|Refusal|ValidationError|add_error"
)
PLACEHOLDER = re.compile(r"%\((\w+)\)|\{(\w+)\}")


def untranslatable(text):
    return not re.search(r"[A-Za-z]{3}", SAME_IN_BOTH.sub("", text))


def first(message):
    return message if isinstance(message, str) else message[0]


def forms(message):
    return [message] if isinstance(message, str) else message


def sources():
    for package in PACKAGES:
        yield from (path.read_text() for path in (ROOT / package).rglob("*.py"))
    for path in TEMPLATES:
        yield "\n".join(line.strip() for line in templatize(path.read_text()).splitlines())


@pytest.fixture(scope="module")
def catalogue():
    with (FOLDER / "django.po").open("rb") as file:
        return [message for message in read_po(file) if message.id]


def test_every_string_is_translated_into_spanish(catalogue):
    used = {
        (first(message), context)
        for source in sources()
        for _, message, _, context in extract("python", io.BytesIO(source.encode()), KEYWORDS)
    }
    translated = {
        (first(m.id), m.context) for m in catalogue if all(forms(m.string)) and not m.fuzzy
    }

    assert ("Recovered from your history", None) in used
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


def test_a_translation_has_every_form_and_no_placeholder_of_its_own(catalogue):
    for message in catalogue:
        english, spanish = forms(message.id), forms(message.string)
        assert len(spanish) == len(english), message.id
        offered = set(PLACEHOLDER.findall(" ".join(english)))
        assert set(PLACEHOLDER.findall(" ".join(spanish))) <= offered, message.id


def unmarked_in(template):
    """The words of a template that are outside every translation tag."""
    literal, is_marked = ["<div>"], False
    for token in Lexer(template).tokenize():
        if token.token_type == TokenType.BLOCK:
            if tag := re.match(r"(end)?(blocktrans|comment)", token.contents):
                is_marked = not tag[1]
        elif token.token_type == TokenType.TEXT and not is_marked:
            literal.append(token.contents)
    page = lxml.html.fromstring(" ".join(literal))
    texts = page.xpath("//text()[not(ancestor::code | ancestor::pre)]")
    texts += page.xpath("|".join(f"//@{name}" for name in READ_OUT))
    prose = (re.sub(r"[\w-]+=(\"[^\"]*\"|'[^']*')", "", text).strip() for text in texts)
    return [
        text for text in prose if not untranslatable(text) and not re.fullmatch(r"[#a-z]\S*", text)
    ]


def test_no_template_holds_words_that_are_not_marked_for_translation():
    sample = '<a title="Go back">{% translate "Jobs" %} Save {{ name }}</a>'
    assert unmarked_in(sample) == ["Save", "Go back"]
    assert {path: found for path in TEMPLATES if (found := unmarked_in(path.read_text()))} == {}


def test_no_script_holds_a_sentence():
    for path in (ROOT / "static").rglob("*.js"):
        assert not re.findall(r"[\"'`][A-Z][a-z]+ [a-z ]+", path.read_text()), path


def bare_messages_in(source):
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    shown = (call for call in calls if call.args and SHOWS_A_MESSAGE.search(ast.unparse(call.func)))
    return [call.args[-1].value for call in shown if isinstance(call.args[-1], ast.Constant)]


def test_no_message_for_a_page_is_a_bare_string():
    """Commands speak English to the host, and are all that `config` has to say."""
    assert bare_messages_in('messages.error(request, "No."); Refusal(_("Yes."))') == ["No."]
    for package in set(PACKAGES) - {"config"}:
        for path in (ROOT / package).rglob("*.py"):
            if "management" not in path.parts and SHOWS_A_MESSAGE.search(path.read_text()):
                assert bare_messages_in(path.read_text()) == [], path
