import pytest

from skillmemory.language.vocabulary import LANGUAGES
from skillmemory.playbooks import playbook, tick_only
from skillmemory.taxonomy.bundle import read_bundle
from skillmemory.taxonomy.kinds import Kind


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
