"""One sentence gets one verdict, wherever it is read. The sentences are model-labelled."""

import pytest

from exchange.interop.reading.stances import suggest_stance
from interviews.cvs.library import add_pasted_cv
from interviews.tailoring.composing.brief import brief_for
from interviews.tailoring.leads import leads_for
from skillmemory.retrieval.stories import stories_for
from tests.interviews.tailoring.scenes import tailor
from tests.scenes import CV_TEXT, card_for, interview_for, known

SHOW_IT = [
    "I ran Kubernetes in production for three years",
    "I deployed machine learning models on Kubernetes",
    "Migrated forty services to Kubernetes with no downtime",
    "Desplegué los servicios en Kubernetes sin cortes",
    "Usaba Kubernetes a diario",
]
DO_NOT = [
    "I want to learn Kubernetes",
    "I am hoping to get into Kubernetes next year",
    "We never used Terraform, Ansible or Kubernetes",
    "Kubernetes (no experience yet)",
    "My colleague ran Kubernetes",
    "I am studying Kubernetes",
    "Me gustaría aprender Kubernetes",
    "Nunca he tocado Kubernetes",
    "Mi compañero llevaba Kubernetes",
]


@pytest.mark.parametrize("sentence", SHOW_IT + DO_NOT)
def test_the_interview_tailoring_recall_and_import_agree(owner, sentence):
    add_pasted_cv(owner, CV_TEXT)
    told = known(owner, "Payroll", sentence)
    card = card_for(interview_for(owner, "Kubernetes"), "Kubernetes")

    verdicts = {
        "interview": any(suggestion.answer == told for suggestion in card.suggestions),
        "tailoring": bool(leads_for(brief_for(tailor(owner, "Kubernetes")))),
        "recall": bool(stories_for([card.enquiry.skill], [told])),
        "import": suggest_stance(sentence, "Kubernetes") == "yes",
    }
    assert verdicts == dict.fromkeys(verdicts, sentence in SHOW_IT)


@pytest.mark.parametrize(
    ("story", "language"),
    [("Usaba Excel a diario", "es"), ("cuadraba caja", "es"), ("Used Excel daily", "en")],
)
def test_a_short_answer_is_stored_in_its_own_language(owner, story, language):
    assert known(owner, "Excel", story).latest.language == language
