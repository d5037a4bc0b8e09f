import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.refusals import Refusal
from skillmemory.inbox import notes, proposing
from skillmemory.inbox.cards import cards_for
from skillmemory.inbox.proposing import pending_proposals, propose_answer, propose_episode
from skillmemory.inbox.reviewing import accept_episode
from skillmemory.retrieval.recalling import recall
from skillmemory.roles import role_for
from skillmemory.statements import Statement
from skillmemory.taxonomy.models import Label, Skill
from tests.conftest import client_for
from tests.scenes import card_for, interview_for, known

STORY = "I packaged the stock service with Docker at Orbe."
RECAP = "We agreed to negotiate the salary with Nubla before Friday."


def propose(owner, wording="Docker", text=STORY, stance="yes"):
    return propose_answer(owner, wording, Statement(stance, text), source="Laptop")


def shown(proposal):
    (card,) = cards_for(proposal.owner, [proposal])
    return {name: card.form[name].value() or "" for name in card.form.fields}


def accept(client, proposal, data):
    return client.post(f"/skills/proposals/{proposal.pk}/accept/", data)


def test_a_proposal_is_no_memory_and_creates_no_skill(owner, signed_in):
    interview = interview_for(owner, "Docker", "Kubernetes")
    before = Skill.objects.count(), Label.objects.count()
    propose(owner), propose(owner, "Zither tuning"), propose_episode(owner, "N", RECAP, source="L")

    assert signed_in.get("/skills/review/").status_code == 200
    assert (Skill.objects.count(), Label.objects.count()) == before
    assert not owner.answers.exists()
    assert not card_for(interview, "Docker").form["text"].value()
    assert STORY not in signed_in.get(f"/interviews/{interview.pk}/").text
    assert recall(owner, "Docker") == recall(owner, "salary with Nubla") == []
    assert "3 proposals are waiting" in signed_in.get("/skills/").text


def test_an_edited_proposal_becomes_the_answer_and_names_its_author(owner, signed_in):
    role = role_for(owner, title="Assistant", employer="Orbe", start="2021", end="")
    proposal = propose(owner)

    accept(signed_in, proposal, shown(proposal) | {"text": "My own words."})

    said = owner.answers.get().latest
    assert (said.text, said.role) == ("My own words.", role)
    assert (said.origin, said.proposed_by) == ("proposal", "Laptop")
    assert propose(owner).status == "accepted"
    assert card_for(interview_for(owner, "Docker"), "Docker").form["text"].value() == said.text


def test_the_page_shows_the_current_answer_in_any_wording_and_keeps_text_as_text(owner, signed_in):
    known(owner, "Liderazgo", "Dirigí a cinco personas.")
    propose(owner, "team leadership", "<script>led</script>")

    page = signed_in.get("/skills/review/").text

    assert "Dirigí a cinco personas." in page
    assert "&lt;script&gt;led" in page


def test_a_proposal_without_words_keeps_the_stored_story(owner):
    known(owner, "Docker", STORY)

    assert shown(propose(owner, text=""))["text"] == STORY


def test_a_level_in_the_skills_name_limits_a_no_to_that_level(owner, signed_in):
    known(owner, "English B1")
    proposal = propose(owner, "Inglés C1", text="", stance="no")

    accept(signed_in, proposal, shown(proposal))

    said = owner.answers.get().latest
    assert (said.stance, said.level, said.ceiling_stance, said.ceiling) == ("yes", "b1", "no", "c1")


@pytest.mark.parametrize("was_answered", [False, True])
def test_a_stale_accept_conflicts_and_keeps_both_texts(owner, signed_in, was_answered):
    if was_answered:
        known(owner, "Docker", "Older.")
    proposal = propose(owner)
    form = shown(proposal) | {"text": "Edited."}
    answer = known(owner, "Docker", "Newer.")

    reply = accept(signed_in, proposal, form)

    assert reply.status_code == 409
    assert "Newer." in reply.text
    assert "Edited." in reply.text
    assert f'name="base" value="{answer.current_id}"' in reply.text
    assert owner.answers.get().latest.text == "Newer."
    assert pending_proposals(owner).exists()


def test_a_refused_accept_keeps_the_text_and_creates_no_skill(owner, signed_in):
    proposal = propose(owner, "Zither tuning")

    reply = accept(signed_in, proposal, shown(proposal) | {"text": "z" * 4001})

    assert (reply.status_code, "z" * 4001 in reply.text) == (422, True)
    assert not Skill.objects.filter(owner=owner).exists()


def test_a_rejected_proposal_loses_its_words_and_does_not_come_back(owner, signed_in):
    proposal = propose(owner)
    form = shown(proposal)
    signed_in.post(f"/skills/proposals/{proposal.pk}/reject/")

    again = propose(owner, " docker")

    assert (again.pk, again.status, again.text) == (proposal.pk, "rejected", "")
    assert accept(signed_in, proposal, form).status_code == 409
    assert not owner.answers.exists()


def test_rejecting_all_spares_later_proposals_and_other_people(owner, outsider, signed_in):
    theirs, seen, later = propose(outsider), propose(owner), propose(owner, "SQL")

    signed_in.post("/skills/proposals/reject/", {"through": seen.pk})

    assert [*pending_proposals(owner), *pending_proposals(outsider)] == [later, theirs]
    assert signed_in.post("/skills/proposals/reject/", {"through": "x"}).status_code == 400


def test_a_full_inbox_refuses_and_a_task_keeps_its_notes(owner, monkeypatch):
    monkeypatch.setattr(proposing, "MAX_PENDING", 1)
    notes.save_note(owner, "Nubla", RECAP, source="Laptop")

    assert propose(owner) == propose(owner)
    with pytest.raises(Refusal, match="already waiting"):
        notes.finish_task(owner, "Nubla", source="Laptop")
    assert owner.working_notes.count() == 1


def test_an_accepted_episode_is_in_the_timeline_until_it_is_deleted(owner, outsider, signed_in):
    for title in ("Offer", "Another"):
        accept(signed_in, propose_episode(owner, title, "Draft", source="L"), {"text": RECAP})
    episode = owner.episodes.get(title="Offer")
    url = f"/skills/timeline/{episode.pk}/delete/"

    assert signed_in.get("/skills/timeline/?q=salary").text.count(RECAP) == 2
    assert client_for(outsider).post(url).status_code == 404
    signed_in.post(url)
    assert signed_in.get("/skills/timeline/").text.count(RECAP) == 1
    assert owner.proposals.get().subject == "Another"


@pytest.mark.parametrize(
    ("asked", "is_found"),
    [
        ("What did we agree with Nubla?", True),
        ("negociar el salario", True),
        ("my last task", True),
        ("What did we agree with Almendro?", False),
        ("salary payroll", False),
        ("forklift", False),
    ],
)
def test_an_accepted_episode_is_recalled_when_it_is_asked_about(owner, asked, is_found):
    accept_episode(propose_episode(owner, "Offer", RECAP, source="Laptop"), RECAP)

    found = [(each.layer, each.text) for each in recall(owner, asked)]

    assert found == [("episodic", RECAP)] * is_found


def test_a_long_episode_is_recalled_by_paragraph(owner):
    text = "\n\n".join(["Read the posting again. " * 60, RECAP])
    accept_episode(propose_episode(owner, "Offer", text, source="Laptop"), text)

    assert [each.text for each in recall(owner, "salary")] == [RECAP]


def test_more_proposals_on_known_skills_take_no_more_queries(owner, signed_in):
    def queries_with(*skills):
        for skill in skills:
            known(owner, skill, "Before."), propose(owner, skill)
            notes.save_note(owner, skill, RECAP, source="Laptop")
        signed_in.get("/skills/review/")
        with CaptureQueriesContext(connection) as queries:
            signed_in.get("/skills/review/")
        return len(queries)

    assert queries_with("Docker", "SQL") == queries_with("Python", "Excel")


def test_an_accepted_proposal_can_be_made_again_once_the_answer_has_changed(owner, signed_in):
    proposal = propose(owner, text="", stance="no")
    accept(signed_in, proposal, shown(proposal))
    assert propose(owner, text="", stance="no").status == "accepted"

    known(owner, "Docker", STORY)

    assert propose(owner, text="", stance="no").status == "pending"


@pytest.mark.parametrize(
    ("where", "reworded", "now"),
    [
        ("Orbe", "I packaged six services.", "Clerk · Orbe"),
        ("Orbe", "At Orbe I packaged six services for Almendro.", "Clerk · Orbe"),
        ("project", "I packaged six services.", "A project of my own"),
        ("Orbe", "At Almendro I packaged the tills.", "Clerk · Almendro"),
    ],
)
def test_a_rewording_keeps_where_the_story_happened(owner, signed_in, where, reworded, now):
    roles = {
        name: role_for(owner, title="Clerk", employer=name, start=start, end="").pk
        for name, start in (("Orbe", "2018"), ("Almendro", "2021"))
    }
    told = {"skill": "Docker", "stance": "yes", "text": "Packaged things."}
    signed_in.post("/skills/new/", told | {"where": roles.get(where, where)})

    proposal = propose(owner, text=reworded)
    accept(signed_in, proposal, shown(proposal))
    assert (owner.answers.get().latest.text, owner.answers.get().latest.where) == (reworded, now)
