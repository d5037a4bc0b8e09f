import pytest

from accounts.tokens import issue_token
from interviews.follow_ups import pending_follow_up
from interviews.models import Draft, FollowUp
from skillmemory.answers import forget
from tests.conftest import client_for
from tests.scenes import HTMX, card_for, interview_for, known, press, tell

THIN = "I packaged the billing service"
REPLY = "Releases took half the time."
OFFER = "Add to my answer"


@pytest.fixture
def interview(owner, signed_in):
    interview = interview_for(owner, "Docker")
    press(signed_in, card_for(interview, "Docker"), "answer", text=THIN, where="project")
    return interview


def send(client, interview, action="", **data):
    url = f"/questions/{interview.questions.get().pk}/follow-up/{action}"
    return client.post(url, data, headers=HTMX)


def pending(interview):
    return pending_follow_up(card_for(interview, "Docker"))


def stories(owner):
    return [revision.text for revision in owner.answers.get().revisions.all()]


def test_a_thin_answer_is_saved_and_then_asked_for_what_it_lacks(owner, signed_in, interview):
    shown = signed_in.get(f"/interviews/{interview.pk}/", headers={"Accept-Language": "es"}).text

    assert stories(owner) == [THIN]
    assert pending(interview).lack == "result"
    assert pending(interview).texts["es"] in shown


@pytest.mark.parametrize(
    ("text", "stance"), [("", "yes"), ("Never", "no"), (f"At Orbe {THIN}. {REPLY}", "yes")]
)
def test_a_tick_a_no_and_a_full_story_are_left_in_peace(owner, text, stance):
    interview = interview_for(owner, "Docker")
    tell(interview, "Docker", text, stance)

    assert pending(interview) is None


def test_a_remembered_answer_is_confirmed_without_one(owner):
    known(owner, "Docker", THIN)
    interview = interview_for(owner, "Docker")
    tell(interview, "Docker", THIN)

    assert pending(interview) is None


def test_the_reply_is_a_draft_until_saved_and_then_a_revision(owner, signed_in, interview):
    send(signed_in, interview, "draft/", text=REPLY)
    assert REPLY in client_for(owner).get(f"/interviews/{interview.pk}/").text
    assert stories(owner) == [THIN]

    for _ in range(2):
        assert OFFER not in send(signed_in, interview, text=REPLY).text
    assert stories(owner) == [f"{THIN}. {REPLY}", THIN]
    answer = owner.answers.get()
    assert (answer.usage_count, answer.latest.setting) == (1, "project")


def test_there_is_only_one_even_after_a_skip_and_an_edit(owner, signed_in, interview):
    assert OFFER not in send(signed_in, interview, "skip/").text
    tell(interview, "Docker", "Yes")

    assert pending(interview) is None
    assert not Draft.objects.exists()


def test_an_edit_keeps_it_only_while_the_part_is_still_missing(interview):
    tell(interview, "Docker", f"{THIN} again")
    assert pending(interview)
    tell(interview, "Docker", f"{THIN}. {REPLY}")
    assert pending(interview) is None


def test_text_typed_before_a_skip_becomes_the_storys_draft(owner, signed_in, interview):
    send(signed_in, interview, "skip/", text=REPLY)

    assert Draft.objects.get().text == f"{THIN}. {REPLY}"
    assert stories(owner) == [THIN]


def test_an_edit_under_way_gains_the_reply_too(owner, signed_in, interview):
    press(signed_in, card_for(interview, "Docker"), "draft", text="I shipped it.")
    send(signed_in, interview, text=REPLY)
    press(signed_in, card_for(interview, "Docker"), "answer")

    assert stories(owner)[0] == f"I shipped it. {REPLY}"


def test_a_refused_reply_is_kept(owner, signed_in, interview):
    shown = send(signed_in, interview, text="long\x00 " * 900).text

    assert "4000 characters at most" in shown
    assert pending(interview).text.count("long") == 900
    assert stories(owner) == [THIN]


def test_another_devices_reply_is_set_beside_this_one(signed_in, interview):
    send(signed_in, interview, "draft/", text="From the phone", seen="")

    assert "From the phone" in send(signed_in, interview, "draft/", text="Laptop", seen="").text


def test_a_tab_left_open_cannot_bring_back_what_was_forgotten(owner, signed_in, interview):
    send(signed_in, interview, "draft/", text=REPLY)
    forget(owner.answers.get())

    assert send(signed_in, interview, "draft/", text=REPLY).status_code == 409
    assert REPLY in send(signed_in, interview, text=REPLY).text
    assert [*FollowUp.objects.all(), *Draft.objects.all(), *owner.answers.all()] == []


def test_the_api_can_answer_or_skip_it(owner, client, interview):
    client.defaults["HTTP_AUTHORIZATION"] = f"Bearer {issue_token(owner, 'test')}"
    url = f"/api/v1/questions/{interview.questions.get().pk}/follow-up"

    def follow_up():
        return client.get(f"/api/v1/interviews/{interview.pk}").json()["questions"][0]["follow_up"]

    assert follow_up()["lack"] == "result"
    assert client.delete(url).status_code == 204
    assert follow_up() is None
    saved = client.put(url, {"text": REPLY}, content_type="application/json")
    assert saved.json()["text"] == f"{THIN}. {REPLY}"
