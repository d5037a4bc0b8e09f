import pytest

from interviews.questioning.checks import Grounds, is_fair_follow_up, is_fair_question
from skillmemory.taxonomy.catalogue import current_lexicon


@pytest.fixture
def gap(db):
    return Grounds(["Power BI"], "Built the weekly stock report in Excel.", current_lexicon())


@pytest.fixture
def story(db):
    return Grounds(["Docker"], "I packaged the billing service with Docker.", current_lexicon())


@pytest.mark.parametrize(
    "question",
    [
        "You built a weekly stock report in Excel. Have you made anything like it in Power BI?",
        "Have you ever used Power BI? If so, give one example and say what it changed.",
        "Besides Excel, did you use Power BI for the stock report?",
        "What have you done with Power BI?",
        "Hiciste el informe semanal de stock en Excel. ¿Has usado Power BI para algo parecido?",
        "¿Alguna vez has trabajado con Power BI? Cuenta para qué y con qué frecuencia.",
    ],
)
def test_a_question_may_build_on_what_the_person_said(gap, question):
    assert is_fair_question(question, gap)


@pytest.mark.parametrize(
    "question",
    [
        "Have you used Excel?",
        "What is your favourite colour?",
        "Have you used Power BI and Tableau?",
        "Did you use Power BI at Nubla?",
        "In your 5 years as a manager, did you use Power BI?",
        "How did you move the Excel report to Power BI?",
        "Since you know Power BI, did you enjoy it?",
        "You know Power BI. What did you build?",
        "Have you used Power BI? How did you lead the team?",
        "I have used Power BI. Have you?",
        "Cuando usaste Power BI, ¿qué informes hiciste?",
        "¿Cómo usaste Power BI en Telefónica?",
    ],
)
def test_a_question_that_assumes_or_strays_is_dropped(gap, question):
    assert not is_fair_question(question, gap)


@pytest.mark.parametrize(
    ("question", "is_fair"),
    [
        ("What changed once the billing service ran in Docker?", True),
        ("¿Qué mejoró en el servicio gracias a Docker?", True),
        ("Where did you use Docker?", False),
        ("What changed after Docker cut costs by 40%?", False),
        ("What changed when you moved Docker to Kubernetes?", False),
        ("What was the result of the football?", False),
    ],
)
def test_a_follow_up_asks_for_what_is_missing_and_adds_nothing(story, question, is_fair):
    assert is_fair_follow_up(question, "result", story) == is_fair
