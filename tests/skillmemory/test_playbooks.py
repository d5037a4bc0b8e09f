import pytest

from skillmemory.language.vocabulary import LANGUAGES
from skillmemory.playbooks import playbook, tick_only
from skillmemory.playbooks.stories import story_question, trade_questions
from skillmemory.taxonomy.bundle import read_bundle
from skillmemory.taxonomy.kinds import Kind
from skillmemory.taxonomy.models import Skill


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", Kind.values)
def test_every_question_names_the_skill_as_typed(kind, language):
    book = playbook(kind, language)
    for turn in range(len(book.questions)):
        assert "C# {0} %s" in book.question("C# {0} %s", turn)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_kind_of_skill_is_asked_in_its_own_way(language):
    assert len({playbook(kind, language).question("X") for kind in Kind}) == len(Kind)


def test_every_tick_only_skill_is_in_the_taxonomy():
    assert tick_only() <= {entry.slug for entry in read_bundle()}


def test_every_trade_question_names_its_skill_and_serves_some():
    kinds = {(entry.field, entry.kind) for entry in read_bundle()}
    slugs = {"", *(entry.slug for entry in read_bundle())}
    for (field, kind, slug), wordings in trade_questions().items():
        assert (field, kind) in kinds
        assert slug in slugs
        assert all("{skill}" in text for language in LANGUAGES for text in wordings[language])


@pytest.mark.parametrize(
    ("slug", "language", "asks_about"),
    [
        ("cooking", "es", "partida"),
        ("hotel-reception", "en", "rooms"),
        ("nursing", "en", "patients a shift"),
        ("account-reconciliation", "es", "sociedades"),
        ("indian-cuisine", "en", "with Indian cuisine"),
        ("welding", "en", "thicknesses"),
    ],
)
def test_a_story_is_asked_for_in_the_words_of_the_trade(db, slug, language, asks_about):
    assert asks_about in story_question(Skill.objects.get(slug=slug), language)
