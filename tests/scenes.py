"""Short ways to put a person, their jobs and their answers in a known state."""

from dataclasses import replace

from interviews import answering
from interviews.board import board_of
from interviews.gaps import fits
from interviews.hints import board_with_hints
from interviews.lifecycle import start_interview
from interviews.models import Evidence
from interviews.postings.intake import add_posting
from skillmemory.answers import remember
from skillmemory.episodes import Occasion
from skillmemory.models import Origin
from skillmemory.statements import Statement
from skillmemory.taxonomy.identity import Identifier
from skillmemory.work import chores
from skillmemory.work.models import Work

CV_TEXT = """Ana Ruiz
ana@example.com

Experience
Warehouse Assistant, Orbe, 2021 - present
- Built the weekly stock report in Excel.
Sales Assistant, Almendro, 2018 - 2021
- Gave customer service at the counter.
"""

HTMX = {"HX-Request": "true"}


def run_work():
    """Do what a worker would, in this process."""
    while work := Work.objects.filter(failed_at=None).order_by("pk").first():
        chores.perform(work.pk)


def job(owner, *skills, preferred=(), **details):
    lines = ["Requirements:", *(f"- {skill}" for skill in skills)]
    if preferred:
        lines += ["Nice to have:", *(f"- {skill}" for skill in preferred)]
    details.setdefault("title", f"Job {owner.postings.count() + 1}")
    posting = add_posting(owner, "\n".join(lines), **details)
    run_work()
    posting.refresh_from_db()
    return posting


def interview_for(owner, *skills, **details):
    return start_interview(owner, [job(owner, *skills, **details)])


def card_for(interview, wording):
    cards = board_with_hints(interview).cards
    (card,) = (card for card in cards if card.enquiry.lead.requirement.text == wording)
    return card


def seems_shown(owner, line, *wordings):
    """Put these requirements in the middle band, whatever the weights of the day make of them."""
    fits(owner, list(owner.postings.all()))
    stored = Evidence.objects.filter(cv__owner=owner, requirement__text__in=wordings)
    assert stored.update(covers=False, is_likely=True, line=line)


def say_yes(interview, *wordings):
    """Tick them, after which the most valuable ask for a story."""
    for wording in wordings:
        card = card_for(interview, wording)
        answering.tick(card.question, "yes", card.base)
    return interview


def open_cards(interview, *wordings):
    """Press "Add a story" on these rows, or on all, which chooses no stance."""
    for card in board_of(interview).to_tick:
        if not wordings or card.enquiry.lead.requirement.text in wordings:
            answering.open_story(card.question)
    return interview


def tell(interview, wording, text="", stance="yes"):
    question = card_for(interview, wording).question
    return answering.answer_question(
        question, replace(answering.statement_for(question, stance), text=text)
    )


def known(owner, wording, text="", stance="yes"):
    found = Identifier(owner).identify(wording)
    statement = Statement(stance, text, found.level)
    return remember(owner, found.skill_id, wording, statement, Occasion(Origin.MY_SKILLS))


def press(client, card, action, **data):
    """Press one of a card's buttons, sending what its form holds unless told otherwise.

    Where the card has no stance yet, the person chooses yes.
    """
    form = {name: card.form[name].value() or "" for name in card.form.fields}
    form |= {"seen": form["text"], "stance": form["stance"] or "yes"}
    return client.post(f"/questions/{card.question.pk}/{action}/", form | data, headers=HTMX)
