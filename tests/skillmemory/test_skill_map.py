import pytest
from pytest_django.asserts import assertContains, assertNotContains

from interviews.consolidation import consolidate
from skillmemory import skill_map
from skillmemory.roles import role_for
from tests.interviews.tailoring.scenes import told
from tests.scenes import known
from tests.skillmemory.test_timeline import queries_for

URL = "/skills/map/"


@pytest.fixture(autouse=True)
def roles(owner):
    role_for(owner, title="Clerk", employer="Almendro", start="2018", end="2021")
    role_for(owner, title="Analyst", employer="Orbe", start="2021", end="")


def drawn(client, **query):
    return [
        (branch.employer.name, twig.role.name, [shown.skill.name for shown in tale.skills])
        for branch in client.get(URL, query).context["map"].branches
        for twig in branch.twigs
        for tale in twig.tales
    ]


def test_stories_hang_from_their_roles_the_latest_first(signed_in, owner, outsider):
    told(owner, "Python", "Made a small game.", employer=None)
    told(owner, "Tableau", "Drew the weekly figures.")
    told(owner, "SQL", "Counted the tins.", employer="Almendro")
    known(outsider, "Docker", "Somebody else")

    assert drawn(signed_in) == [
        ("Orbe", "Analyst", ["Tableau"]),
        ("Almendro", "Clerk", ["SQL"]),
        ("Elsewhere", "A project of my own", ["Python"]),
    ]


def test_a_story_that_answers_two_skills_is_drawn_once(signed_in, owner):
    told(owner, "SQL", "Drew the weekly figures.")
    told(owner, "Tableau", "Drew the weekly figures.")

    assert drawn(signed_in) == [("Orbe", "Analyst", ["SQL", "Tableau"])]


def test_a_noticed_skill_leads_to_its_stories_and_cites_their_revision(signed_in, owner):
    story = told(owner, "Leadership", "Kept five people on course with Jira.")
    told(owner, "SQL", "Counted the tins.")
    jira = known(owner, "Jira")
    consolidate(owner)

    ((_, _, skills),) = drawn(signed_in, focus=f"skill-{jira.skill_id}")
    assert "Jira" in skills
    anchor = f"revision-{story.current_id}"
    for url in (URL, f"{URL}?view=list", f"/skills/{jira.pk}/"):
        assertContains(signed_in.get(url), f'href="/skills/{story.pk}/#{anchor}"')
    assertContains(signed_in.get(f"/skills/{story.pk}/"), f'id="{anchor}"')


def test_a_large_map_folds_stories_that_its_role_and_its_list_show(signed_in, owner, monkeypatch):
    monkeypatch.setattr(skill_map, "MOST_STORIES_IN_FULL", 4)
    for number, wording in enumerate(("SQL", "Jira", "Tableau", "Docker", "Python")):
        answer = told(owner, wording, f"Story {number}.")

    assertContains(signed_in.get(URL), "2 more stories")
    assert len(drawn(signed_in, focus="junk\0")) == 3
    assert len(drawn(signed_in, focus=f"role-{answer.latest.role_id}")) == 5
    assert len(drawn(signed_in, view="list")) == 5


def test_a_bare_yes_is_invited_onto_the_map_and_a_no_is_not(signed_in, owner):
    known(owner, "Tableau")
    known(owner, "Docker", "Never needed it.", "no")

    page = signed_in.get(URL)
    assertContains(page, "No stories to draw yet")
    assertContains(page, "Tableau")
    assertNotContains(page, "Docker")


def test_more_stories_take_no_more_queries(signed_in, owner):
    told(owner, "SQL", "Tracked it in Jira.")
    consolidate(owner)
    few = queries_for(signed_in, URL)

    told(owner, "Python", "Shipped it with Docker for Orbe.", employer="Almendro")
    consolidate(owner)
    assert queries_for(signed_in, URL) == few
