import pytest

from skillmemory.taxonomy.identity import Identifier
from skillmemory.taxonomy.models import Skill


def skill_of(owner, wording):
    return Skill.objects.get(pk=Identifier(owner).identify(wording).skill_id)


def test_a_label_names_a_shared_skill(owner):
    assert skill_of(owner, "experiencia en nóminas").slug == "payroll"


def test_an_unknown_term_becomes_a_skill_of_the_persons_own(owner):
    skill = skill_of(owner, "experiencia en afinación de clavicordios")

    assert (skill.owner, skill.name) == (owner, "Afinación de clavicordios")
    assert skill_of(owner, "Afinacion de clavicordio") == skill


def test_an_unknown_term_is_found_again_in_the_other_language(owner):
    assert skill_of(owner, "restauración de violines") == skill_of(owner, "violin restoration")
    assert skill_of(owner, "restauración de violines") != skill_of(owner, "piano restoration")


def test_own_skills_are_invisible_to_others(owner, outsider):
    skill_of(owner, "afinación de clavicordios")
    assert Identifier(outsider).find("afinación de clavicordios") is None


@pytest.mark.parametrize(
    ("language", "wording", "expected"),
    [
        ("en", "payroll", "payroll"),
        ("es", "English", "inglés"),
        ("en", "inglés", "English"),
        ("es", "Python", "Python"),
    ],
)
def test_only_proper_names_keep_their_capital_mid_sentence(owner, language, wording, expected):
    assert skill_of(owner, wording).name_mid_sentence(language) == expected


@pytest.mark.parametrize(
    ("wording", "name"), [("ENCORDADO DE LAÚDES", "Encordado de laúdes"), ("QXR-ZT", "QXR-ZT")]
)
def test_a_shouted_name_is_calmed_but_an_acronym_is_not(owner, wording, name):
    assert skill_of(owner, wording).name == name
