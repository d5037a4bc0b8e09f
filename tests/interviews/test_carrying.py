import pytest

from interviews.cvs.library import add_pasted_cv
from interviews.gaps import Status, fits
from interviews.hints import board_with_hints
from interviews.insights.learning import lessons
from interviews.models import Draft
from interviews.ranking.tallies import tallies
from interviews.tailoring.composing.brief import brief_for
from interviews.tailoring.models import TailoredCV
from skillmemory.answers import forget
from skillmemory.carrying import Way, what_carries
from skillmemory.models import Exemption
from skillmemory.recall import answers_by_skill, answers_named, answers_sharing_words
from skillmemory.statements import Statement
from tests.exchange.test_api import Api
from tests.scenes import CV_TEXT, card_for, interview_for, job, known, tell
from tests.tabs import Tab, stance_in, typed_in

STORY = "Built the booking site in Django for three hotels."
SERVICES = ["Amazon S3", "Amazon RDS", "AWS Glue", "AWS Lambda"]
NOT_THIS = "That doesn’t answer this"


def tab_on(client, interview):
    return Tab(client, f"/interviews/{interview.pk}/")


def standing(owner, wording):
    (fit,) = fits(owner, [job(owner, wording)])
    return fit.needs[0].best


@pytest.mark.parametrize(
    ("said", "way", "level", "carried"),
    [
        (Statement("yes"), Way.ACROSS, "advanced", "yes"),
        (Statement("yes", level="basic"), Way.ACROSS, "advanced", None),
        (Statement("learning"), Way.ACROSS, "", "learning"),
        (Statement("no"), Way.ACROSS | Way.UP, "", None),
        (Statement("yes", level="advanced"), Way.UP, "basic", "yes"),
        (Statement("yes", level="advanced"), Way.UP, "advanced", None),
        (Statement("no"), Way.UP, "", None),
        (Statement("yes"), Way.DOWN, "", None),
        (Statement("no"), Way.DOWN, "advanced", "no"),
        (Statement("learning"), Way.DOWN, "", "no"),
        (Statement("no", level="advanced"), Way.DOWN, "advanced", None),
        (Statement("yes", ceiling="advanced", ceiling_stance="no"), Way.DOWN, "", None),
    ],
)
def test_what_carries(said, way, level, carried):
    assert what_carries(said, way, level) == carried


def test_an_own_answer_wins_and_answers_that_disagree_are_asked(owner, outsider):
    known(outsider, "AWS Lambda")
    known(owner, "Django REST Framework")
    known(owner, "Python", stance="no")

    assert standing(owner, "Python").status == Status.DECLINED
    assert standing(owner, "Django").status == Status.GAP
    assert standing(owner, "AWS").status == Status.GAP


@pytest.mark.parametrize("button", ["Confirm all", "Confirm"])
def test_a_yes_prefills_what_it_implies_and_prints_only_once_confirmed(signed_in, owner, button):
    add_pasted_cv(owner, CV_TEXT)
    django = known(owner, "Django", STORY)
    known(owner, "Forklift")
    interview = interview_for(owner, "Python", "Forklift")
    tailored = TailoredCV(posting=interview.postings.get())
    tab = tab_on(signed_in, interview)

    assert "Recovered from your history" in tab.card("Python").text_content()
    assert "You said yes to Django, which involves Python." in tab.text
    assert STORY not in [claim.story for claim in brief_for(tailored).claims]

    tab.press(button, within="Python" if button == "Confirm" else None)

    python = answers_named(owner, "Python").get()
    assert "Confirmed" in tab.card("Python").text_content()
    assert (python.latest.text, answers_sharing_words(django)) == (STORY, [python])
    assert STORY in [claim.story for claim in brief_for(tailored).claims]


def test_an_edit_is_the_other_skills_answer_and_leaves_the_source_alone(signed_in, owner):
    django = known(owner, "Django", STORY)
    tab = tab_on(signed_in, interview_for(owner, "Python"))

    tab.type(tab.box("Python"), "Wrote the billing scripts.")
    tab.reload()
    tab.press("Save answer", within="Python")

    assert answers_named(owner, "Python").get().latest.text == "Wrote the billing scripts."
    assert [revision.text for revision in django.revisions.all()] == [STORY]


def test_one_tap_corrects_it_for_good_and_keeps_what_was_typed(signed_in, owner):
    known(owner, "Django", STORY)
    known(owner, "Flask")
    interview = interview_for(owner, "Python")
    tab = tab_on(signed_in, interview)
    tab.type(tab.box("Python"), "Only templates.")

    tab.press(NOT_THIS)

    assert (typed_in(tab.box("Python")), stance_in(tab.box("Python"))) == ("Only templates.", None)
    assert standing(owner, "Python").status == Status.GAP
    assert {tally.open for tally in tallies(owner, owner.postings.all())} == {1}
    known(owner, "FastAPI")
    assert standing(owner, "Python").carried.source.wording == "FastAPI"
    assert not card_for(interview, "Python").carried


def test_forgetting_the_source_takes_back_all_that_it_carried(signed_in, owner):
    django = known(owner, "Django", STORY)
    interview = interview_for(owner, "Python")
    tab = tab_on(signed_in, interview)
    Exemption.objects.create(answer=django, skill=standing(owner, "SQL").requirement.skill)
    tab.type(tab.box("Python"), f"{STORY} And scripts.")

    forget(django)

    assert not tab.type(tab.box("Python"), f"{STORY} And more scripts.")
    assert [draft.text for draft in Draft.objects.all()] == ["And scripts."]
    assert card_for(interview, "Python").enquiry.lead.status == Status.GAP
    assert not Exemption.objects.exists()


def test_a_no_takes_the_narrower_skills_off_the_open_interview(signed_in, owner):
    interview = interview_for(owner, "AWS", *SERVICES)

    tell(interview, SERVICES[0], stance="no")
    tell(interview, "AWS", stance="no")

    asked = {card.question.wording for card in board_with_hints(interview).new}
    assert asked == {"AWS", SERVICES[0]}
    postings = owner.postings.all()
    to_learn = lessons(postings, tallies(owner, postings), answers_by_skill(owner))
    assert {lesson.name for lesson in to_learn} == {"AWS", *SERVICES}
    assert "going by another of your answers" in Tab(signed_in, "/jobs/").text
    tab = tab_on(signed_in, interview)
    assert "You said “Not yet” to AWS, which AWS Lambda builds on." in tab.text
    tab.press("Ask me again")
    assert len(board_with_hints(interview).declined) == 2
    tab.press(NOT_THIS)
    assert len(board_with_hints(interview).declined) == 1


@pytest.mark.parametrize(
    ("refused", "wanted"),
    [
        ("AWS Lambda", ["Knowledge of AWS Lambda Functionality"]),
        ("AWS", [*SERVICES, "Amazon Redshift", "Amazon VPC"]),
        ("Home health care", ["Experience in home care"]),
        ("Dialysis", ["Knowledge of hemodialysis"]),
        ("Triage", ["Experience in phone triage", "Experience triaging patients"]),
    ],
)
def test_what_a_no_settles_is_not_asked_again(owner, refused, wanted):
    known(owner, refused, stance="no")

    described = Api(owner)("get", f"/interviews/{interview_for(owner, *wanted).pk}")

    assert (described["questions"], len(described["declined"])) == ([], len(wanted))


def test_the_api_prefills_with_the_source_and_stores_only_the_words_that_it_is_sent(owner):
    source, api = known(owner, "Django REST Framework", STORY), Api(owner)
    django, python = api.questions("Requirements:\n- Django\n- Advanced Python")[::-1]

    assert python["prefill"] is None
    assert (django["prefill"]["skill"], django["prefill"]["text"]) == (source.wording, STORY)
    assert "which involves Django" in django["prefill_reason"]
    assert api("put", f"/questions/{django['id']}/answer", stance="yes")["text"] == ""
    assert api("get", "/memory/answers?skill=Django REST Framework")["items"][0]["text"] == STORY


@pytest.mark.parametrize(
    ("wanted", "questions"),
    [
        (["Big data", "Experiencia con grandes volúmenes de datos"], 1),
        (["Dialysis", "Hemodialysis", "Phone triage", "Experience triaging patients"], 2),
    ],
)
def test_a_speciality_and_its_field_are_one_question(owner, wanted, questions):
    interview = interview_for(owner, *wanted)

    assert interview.postings.get().requirements.count() == len(wanted)
    assert len(board_with_hints(interview).cards) == questions
