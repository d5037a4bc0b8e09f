import pytest
from hypothesis import given
from hypothesis import strategies as st

from interviews.consolidation import consolidate, linking
from interviews.coverage.telling import levels_shown_in
from interviews.cvs.library import add_pasted_cv
from skillmemory.answers import forget, remember
from skillmemory.episodes import Occasion
from skillmemory.graph.models import Link, Reading
from skillmemory.graph.stories import stories_in_graph
from skillmemory.models import Employer, Origin
from skillmemory.roles import correct_role, drop_unused_roles, role_for
from skillmemory.statements import Statement
from skillmemory.taxonomy.catalogue import bundled_lexicon
from skillmemory.taxonomy.corrections import mark_same
from skillmemory.taxonomy.curation.merging import merge
from skillmemory.taxonomy.models import Skill
from tests.curating import add_skill
from tests.interviews.consolidation.scenes import JIRA_STORY, shown
from tests.scenes import CV_TEXT, known, run_work


def test_a_story_links_its_skill_role_employer_and_the_other_skills_it_shows(owner, outsider):
    add_pasted_cv(owner, CV_TEXT)
    role, answer = owner.roles.get(employer__name="Orbe"), known(owner, "Leadership")
    told = Statement("yes", f"{JIRA_STORY} I had learnt it at Almendro.", "", "role", role.pk)
    answer = remember(owner, answer.skill_id, "Leadership", told, Occasion(Origin.API))
    consolidate(owner)

    (story,) = stories_in_graph(owner)
    assert (story.revision, story.skill, story.role) == (answer.latest, answer.skill, role)
    assert [employer.name for employer in story.employers] == ["Orbe", "Almendro"]
    assert "Jira" in shown(owner)["Leadership"]
    assert stories_in_graph(outsider) == stories_in_graph(owner, is_sample=True) == []


def test_links_follow_an_edit(owner):
    known(owner, "Leadership", "We used Jira.")
    consolidate(owner)
    edited = known(owner, "Leadership", "We used Trello.")
    assert shown(owner) == {"Leadership": set()}

    consolidate(owner)
    assert "Trello" in shown(owner)["Leadership"]
    assert {row.revision for row in (*Link.objects.all(), *Reading.objects.all())} == {
        edited.latest
    }


def test_every_story_is_read_however_many_turns_it_takes(owner, monkeypatch):
    monkeypatch.setattr(linking, "STORIES_PER_LOCK", 1)
    for skill in ("Leadership", "Negotiation", "Payroll"):
        known(owner, skill, "I used Jira.")
    consolidate(owner)

    assert ["Jira" in skills for skills in shown(owner).values()] == [True] * 3


def test_a_link_never_keeps_a_forgotten_skill_of_ones_own(owner):
    known(owner, "Leadership", "I ran the rota in Plimsor.")
    consolidate(owner)
    own = known(owner, "Plimsor")
    consolidate(owner)
    assert "Plimsor" in shown(owner)["Leadership"]

    forget(own)
    assert not Skill.objects.filter(owner=owner).exists()


def test_links_follow_a_new_skill_a_merge_and_a_persons_ruling(owner):
    known(owner, "Leadership", "I used Plimsor.")
    consolidate(owner)
    plimsor, quandrel = add_skill("Plimsor"), add_skill("Quandrel")
    consolidate(owner)
    assert shown(owner) == {"Leadership": {"Plimsor"}}

    merge(plimsor, quandrel, None)
    run_work()
    consolidate(owner)
    assert shown(owner) == {"Leadership": {"Quandrel"}}

    mark_same(owner, quandrel, known(owner, "Jira").skill)
    consolidate(owner)
    assert shown(owner) == {"Leadership": {"Jira"}}


def test_a_link_follows_a_corrected_employer_and_never_keeps_an_unused_one(owner):
    job = {"title": "Cashier", "start": "2020", "end": ""}
    role = role_for(owner, employer="Target", **job)
    known(owner, "Leadership", "I ran the tills at Target.")
    known(owner, "Negotiation", "I met every target at Orbe.")
    consolidate(owner)
    assert [bool(story.employers) for story in stories_in_graph(owner)] == [False, True]

    correct_role(role, employer="Orbe", **job)
    consolidate(owner)
    assert [bool(story.employers) for story in stories_in_graph(owner)] == [True, False]

    drop_unused_roles(owner)
    assert not Employer.objects.filter(owner=owner).exists()


def test_reading_the_graph_takes_two_queries(owner, django_assert_num_queries):
    for skill in ("Leadership", "Negotiation", "Payroll"):
        known(owner, skill, JIRA_STORY)
    consolidate(owner)
    with django_assert_num_queries(2):
        shown(owner)


@pytest.mark.parametrize("story", ["I never used Plimsor.", "Me gustaría aprender Plimsor."])
def test_a_name_that_the_taxonomy_lacks_can_be_denied_too(story):
    assert -1 not in levels_shown_in(story, bundled_lexicon(), {"Plimsor": -1})


@given(st.text(max_size=80), st.text(max_size=12))
def test_any_story_can_be_read_for_any_name(story, name):
    lexicon = bundled_lexicon()
    assert levels_shown_in(story, lexicon, {name: -1}).keys() <= {-1, *lexicon.concepts}
