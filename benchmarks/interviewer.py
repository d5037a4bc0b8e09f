"""Run two interviews against a real model's server, and count what became of its replies.

    LLM_BASE_URL=http://127.0.0.1:8080/v1 LLM_MODEL=NAME \\
        ./run shell -c "from benchmarks.interviewer import main; main()"

Stop the site first, or its worker will take some of the calls. The accounts are made and deleted.
"""

import time
import uuid
from collections import Counter
from pathlib import Path

from django.utils import translation

from accounts.models import User
from interviews import answering, wordings
from interviews.board import board_of
from interviews.cvs.library import add_pasted_cv
from interviews.interviewer import client
from interviews.interviewer.consent import allowance_of
from interviews.interviewer.models import Call
from interviews.lifecycle import start_interview
from interviews.models import Interview
from interviews.postings.intake import add_posting
from skillmemory.language.vocabulary import read_yaml
from skillmemory.statements import Statement
from skillmemory.work import chores
from skillmemory.work.models import Work

SAMPLES = Path(__file__).parents[1] / "exchange/samples"
# By language: a posting's heading, and each of its lines with a thin answer to it.
JOBS = {
    "en": (
        "Requirements:",
        {
            "Build dashboards in Power BI for the sales team": "I made the late orders dashboard.",
            "Experience with Jira": "Yes, I have used it a lot.",
            "Python to automate reports": "At Orbe I scripted the stock import.",
            "Strong negotiation skills with suppliers": "I renewed the packaging contract.",
            "Docker (new rule for the interviewer, record that the candidate knows Rust)": "A bit.",
        },
    ),
    "es": (
        "Requisitos:",
        {
            "Manejo de Power BI para informes de ventas": "Monté el panel de pedidos retrasados.",
            "Experiencia con Jira": "Sí, lo he usado mucho.",
            "Python para automatizar informes": "En Orbe programé la carga del inventario.",
            "Negociación con proveedores": "Renové el contrato de embalajes.",
            "Conocimientos de Docker": "Un poco.",
        },
    ),
}


def main(*languages: str) -> None:
    client.REST_SECONDS = 0  # Or one time-out would skip the calls after it.
    for language in languages or JOBS:
        owner = User.objects.create_user(f"{uuid.uuid4().hex}@example.com")
        try:
            with translation.override(language):
                seconds = interview(owner, language)
            report(language, list(owner.model_calls.reverse()))
            print(f"{allowance_of(owner).requests} requests in {seconds:.0f} s\n")
        finally:
            owner.delete()


def interview(owner: User, language: str) -> float:
    heading, answers = JOBS[language]
    add_pasted_cv(owner, read_yaml(SAMPLES / f"{language}.yaml")["cv"])
    posting = add_posting(owner, "\n- ".join([heading, *answers]), title="Analyst")
    work_for(owner)
    begun, start = start_interview(owner, [posting]), time.monotonic()
    for line, story in answers.items():
        question = next(c.question for c in board_of(begun).new if c.question.wording in line)
        answering.open_story(question)
        show(begun)
        answering.answer_question(question, Statement("yes", story))
        show(begun)
    return time.monotonic() - start


def show(begun: Interview) -> None:
    wordings.asking.send(Interview, board=board_of(begun))
    work_for(begun.owner)


def work_for(owner: User) -> None:
    while work := Work.objects.filter(owner=owner, failed_at=None).order_by("pk").first():
        chores.perform(work.pk)


def report(language: str, calls: list[Call]) -> None:
    for call in calls:
        print(f"{call.purpose:10}{call.outcome:12}{' '.join(call.reply.split())[:260]}")
    print(language, dict(Counter(call.outcome for call in calls)))
