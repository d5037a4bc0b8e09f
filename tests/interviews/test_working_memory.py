from django.template import Context, Template

from interviews import board
from interviews.follow_ups import keep_reply
from interviews.lifecycle import finish, start_interview
from interviews.models import Draft, FollowUp, Turn
from skillmemory.retrieval.recalling import recall
from tests.conftest import client_for
from tests.scenes import card_for, interview_for, job, press, run_work, tell


def invitation(owner):
    template = Template("{% load interviewing %}{% continue_interview user %}")
    return template.render(Context({"user": owner})).strip()


def test_another_device_opens_at_the_same_page_card_and_draft(owner, signed_in, monkeypatch):
    monkeypatch.setattr(board, "TICKS_PER_PAGE", 2)
    interview = start_interview(owner, [job(owner, "Docker", "Jira"), job(owner, "SQL")])
    url, card = f"/interviews/{interview.pk}/", card_for(interview, "Jira")
    signed_in.get(url, {"page": "2", "conditions": "junk\x00"})
    press(signed_in, card, "draft", text="Half a thought")

    resumed = client_for(owner).get(url, follow=True)

    assert resumed.redirect_chain == [(f"{url}?page=2#q{card.question.pk}", 302)]
    assert resumed.context["board"].page.number == 2
    assert "Half a thought" in resumed.text


def test_only_ones_own_open_interview_is_offered(owner, outsider, signed_in):
    interview = interview_for(owner, "Docker", title="Analyst")
    press(signed_in, card_for(interview, "Docker"), "tick")

    assert f"/interviews/{interview.pk}/#q{interview.questions.get().pk}" in invitation(owner)
    assert "Analyst" in invitation(owner)
    assert invitation(outsider) == ""
    finish(interview)
    assert invitation(owner) == ""


def test_consolidation_drops_the_turns_and_nothing_unconfirmed(owner, signed_in):
    interview, still_open = interview_for(owner, "Docker", "Jira"), interview_for(owner, "SQL")
    tell(interview, "Docker", "Yes, often")
    tell(still_open, "SQL")
    press(signed_in, card_for(interview, "Jira"), "draft", text="Half a thought")
    finish(interview)
    run_work()

    assert [turn.question.interview for turn in Turn.objects.all()] == [still_open]
    assert Draft.objects.get().text == "Half a thought"
    assert FollowUp.objects.get().is_open


def test_recall_finds_ones_own_drafts_as_working_memory(owner, outsider, signed_in):
    interview = interview_for(owner, "Jira", "Docker")
    tell(interview, "Docker", "Yes")
    keep_reply(card_for(interview, "Docker").question, "Nightly backups")
    press(signed_in, card_for(interview, "Jira"), "draft", text="Half a thought")

    assert [(r.layer, r.text) for r in recall(owner, "Jira")] == [("working", "Half a thought")]
    assert [r.text for r in recall(owner, "Docker", layers=["working"])] == ["Nightly backups"]
    assert recall(outsider, "Jira") == recall(owner, "Jira", is_sample=True) == []
