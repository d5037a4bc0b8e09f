import pytest

from skillmemory.taxonomy.identity import Identifier
from skillmemory.taxonomy.models import Skill
from skillmemory.taxonomy.relations import Tie, relations


@pytest.fixture
def suggest(owner):
    identifier = Identifier(owner)

    def suggest(wanted, *remembered):
        ids = {term: identifier.identify(term).skill_id for term in (wanted, *remembered)}
        skills, terms = Skill.objects.in_bulk(ids.values()), {pk: t for t, pk in ids.items()}
        found = relations([skills.pop(ids[wanted])], skills.values(), identifier.lexicon)
        return [(terms[relation.skill_id], relation.tie) for relation in found.get(ids[wanted], [])]

    return suggest


@pytest.mark.parametrize(
    ("wanted", "remembered", "tie"),
    [
        ("Python", "Django", Tie.IMPLIES),
        ("Django", "Python", Tie.BROADER),
        ("welding", "titanium welding", Tie.NARROWER),
        ("cork oak stripping", "descorche de alcornoques", Tie.SIMILAR),
        ("ZLD", "zero liquid discharge", Tie.SIMILAR),
    ],
)
def test_a_suggestion_says_how_it_is_tied(suggest, wanted, remembered, tie):
    assert suggest(wanted, remembered) == [(remembered, tie)]


def test_unrelated_skills_are_not_suggested(suggest):
    assert suggest("harp stringing", "payroll", "voladura de canteras") == []


def test_the_most_useful_tie_comes_first(suggest):
    assert [term for term, _ in suggest("Django", "Flask", "Python")] == ["Python", "Flask"]
