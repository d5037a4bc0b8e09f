import pytest
from hypothesis import given
from hypothesis import strategies as st

from interviews.consolidation import consolidate, linking
from interviews.coverage.telling import skills_in_story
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


def bases(story):
    lexicon = bundled_lexicon()
    names = {-1: "plimsor", **{pk: concept.slug for pk, concept in lexicon.concepts.items()}}
    found = skills_in_story(story, lexicon, {"Plimsor": -1})
    return {names[shown.skill_id]: shown.basis for shown in found}


@pytest.mark.parametrize(
    ("story", "skill", "basis"),
    [
        ("I led a team that used Jira daily.", "jira", "mentioned"),
        ("Our team never used Jira.", "jira", None),
        ("Interests: Jira", "jira", None),
        ("We were not organised, so I moved us to Jira.", "jira", "claimed"),
        ("No había orden, así que implanté Jira.", "jira", "claimed"),
        ("We did not have Jira, so we used paper.", "jira", None),
        ("I built the shop in Django.", "python", "implied"),
        ("I built the shop in Python with Django.", "python", "claimed"),
        ("I ran it in Plimsor.", "plimsor", "claimed"),
        ("Me gustaría aprender Plimsor.", "plimsor", None),
    ],
)
def test_a_story_claims_implies_or_only_mentions_a_skill(story, skill, basis):
    assert bases(story).get(skill) == basis


def test_small_words_are_not_taken_for_the_labels_that_they_fold_to():
    assert bases("Di dos avisos. Unas 50 al día.") == {}


@given(st.text(max_size=80), st.text(max_size=12))
def test_any_story_can_be_read_for_any_name(story, name):
    lexicon = bundled_lexicon()
    found = skills_in_story(story, lexicon, {name: -1})
    assert {shown.skill_id for shown in found} <= {-1, *lexicon.concepts}
