"""Ticks, stories and drafts: nothing typed is lost, and nothing unconfirmed is memory."""

from pytest_django.asserts import assertContains, assertRedirects

from interviews.cvs.library import add_pasted_cv
from interviews.models import Draft
from skillmemory.models import MAX_ANSWER_LENGTH
from skillmemory.roles import role_for
from tests.scenes import CV_TEXT, card_for, interview_for, known, press


def test_a_tick_needs_no_text_and_a_double_one_counts_once(signed_in, owner):
    card = card_for(interview_for(owner, "Docker"), "Docker")
    for _ in range(2):
        press(signed_in, card, "tick", stance="yes")

    answer = owner.answers.get()
    assert (answer.latest.text, answer.usage_count, answer.revisions.count()) == ("", 1, 1)


def test_a_draft_is_kept_but_is_not_memory(signed_in, owner):
    interview = interview_for(owner, "Docker")
    press(signed_in, card_for(interview, "Docker"), "draft", text="Half a sent")
    signed_in.post(f"/interviews/{interview.pk}/finish/")

    assertContains(signed_in.get(f"/interviews/{interview.pk}/"), "Half a sent</textarea>")
    assert not owner.answers.exists()


def test_ticking_yes_does_not_put_the_draft_in_conflict(signed_in, owner):
    interview = interview_for(owner, "Docker")
    press(signed_in, card_for(interview, "Docker"), "draft", text="My story")
    press(signed_in, card_for(interview, "Docker"), "tick", stance="yes")
    press(signed_in, card_for(interview, "Docker"), "answer")

    assert owner.answers.get().latest.text == "My story"
    assert not Draft.objects.exists()


def test_a_story_starts_at_the_latest_role_and_previews_its_cv_line(signed_in, owner):
    add_pasted_cv(owner, CV_TEXT)
    card = card_for(interview_for(owner, "Docker"), "Docker")

    preview = press(signed_in, card, "draft", text="Yes, at Orbe I shipped <two> services.")
    assertContains(preview, "Shipped &lt;two&gt; services.")
    assertContains(press(signed_in, card, "draft", text="At Almendro I did."), "names Almendro")


def test_a_story_cannot_be_filed_under_someone_elses_role(signed_in, owner, outsider):
    theirs = role_for(outsider, title="Spy", employer="Secret", start="2020", end="")
    card = card_for(interview_for(owner, "Docker"), "Docker")
    press(signed_in, card, "answer", text="Mine", where=theirs.pk)

    assert owner.answers.get().latest.role is None


def test_a_stale_tab_gets_a_notice_keeps_its_text_and_may_then_save(signed_in, owner):
    interview = interview_for(owner, "Docker")
    stale = card_for(interview, "Docker")
    press(signed_in, card_for(interview, "Docker"), "answer", text="From the first tab")

    page = press(signed_in, stale, "answer", text="From the second tab")
    assertContains(page, "there is a newer answer")
    assertContains(page, "From the second tab</textarea>")
    assert owner.answers.get().latest.text == "From the first tab"

    press(signed_in, card_for(interview, "Docker"), "answer")
    assert owner.answers.get().latest.text == "From the second tab"


def test_a_stale_tick_changes_nothing(signed_in, owner):
    stale = card_for(interview_for(owner, "Docker"), "Docker")
    known(owner, "Docker", "Told elsewhere")

    assertContains(press(signed_in, stale, "tick", stance="no"), "changed elsewhere")
    assert owner.answers.get().latest.stance == "yes"


def test_an_overlong_story_is_refused_and_kept(signed_in, owner):
    text = "x" * (MAX_ANSWER_LENGTH + 1)
    page = press(signed_in, card_for(interview_for(owner, "Docker"), "Docker"), "answer", text=text)

    assertContains(page, "characters at most")
    assertContains(page, f"{text}</textarea>")


def test_one_story_is_offered_for_the_other_gaps_that_it_names(signed_in, owner):
    interview = interview_for(owner, "Docker", "Kubernetes", "Terraform", "Python")
    story = "I moved our Python services to Docker. I have never used Terraform."
    press(signed_in, card_for(interview, "Docker"), "answer", text=story)

    told = card_for(interview, "Docker")
    (offered,) = told.also_answers
    assert (offered.question.wording, owner.answers.count()) == ("Python", 1)

    press(signed_in, told, "share", target=offered.question.pk)
    assert owner.answers.get(wording="Python").latest.text == story


def test_forms_work_without_javascript(signed_in, owner):
    interview = interview_for(owner, "Docker")
    question = interview.questions.get()
    response = signed_in.post(f"/questions/{question.pk}/answer/", {"stance": "yes", "text": "Hi"})

    assertRedirects(response, f"/interviews/{interview.pk}/#q{question.pk}")
