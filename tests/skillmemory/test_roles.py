from skillmemory.roles import role_for


def role(owner, title, start, employer="Orbe"):
    return role_for(owner, title=title, employer=employer, start=start, end="")


def test_a_role_is_recognised_in_a_later_cv(owner):
    assert role(owner, "Analista", "2021") == role(owner, "ANALISTA", "2021-03", "orbe")


def test_a_translated_title_with_the_same_start_is_the_same_role(owner):
    assert role(owner, "Analista", "2021-03") == role(owner, "Analyst", "2021-03")


def test_a_promotion_and_a_return_are_other_roles(owner):
    held = [("Analista", "2018"), ("Jefa de equipo", "2020"), ("Analista", "2023")]
    assert len({role(owner, *details) for details in held}) == 3


def test_roles_are_not_shared_between_people(owner, outsider):
    assert role(owner, "Analista", "2021").employer != role(outsider, "Analista", "2021").employer
