"""Ask the model about one line.

It sees that line alone. A rewording serves every later CV, so the posting has no business in it.
"""

from django.db import transaction

from interviews.cvs.access import current_cv
from interviews.interviewer.client import Consultation, consult
from interviews.interviewer.consent import allowance_of
from interviews.interviewer.models import Purpose
from interviews.interviewer.prompts import Prompt
from interviews.tailoring.composing import compose
from interviews.tailoring.models import Proposal, TailoredCV
from interviews.tailoring.problems import LONG_LINE
from interviews.tailoring.proposals.desk import Desk, Pair
from interviews.tailoring.proposals.vetting import keeps_to
from interviews.tailoring.review import Review
from skillmemory.taxonomy.catalogue import current_lexicon

_INSTRUCTIONS = {
    Purpose.CV_LINE: (
        "Rewrite the person's story as one bullet for their CV. Start with a verb in the past "
        "tense, with no pronoun. Keep their own verbs, figures and tools, and any word that limits "
        "their part, such as 'helped'. Add nothing."
    ),
    Purpose.TRANSLATION: (
        "Translate this line of a CV faithfully. Keep every figure, and the names of people, "
        "employers and products. Add nothing, leave out nothing, and make no verb or title grander."
    ),
}
_MATERIAL = {Purpose.CV_LINE: "story", Purpose.TRANSLATION: "line"}
# The claim check can miss a duty invented in plain words, so little room is left for one.
_MOST_GROWTH = {Purpose.CV_LINE: 1.0, Purpose.TRANSLATION: 1.5}
_SPARE_CHARACTERS = 20


def answer_next(tailored: TailoredCV) -> None:
    posting = tailored.posting
    waiting = tailored.proposals.filter(state=Proposal.State.WAITING)
    model = consult(posting.owner)
    proposal = waiting.first()
    if proposal is None:
        return
    if model is None or current_cv(posting.owner, is_sample=posting.is_sample) is None:
        waiting.delete()
        return
    tailored.refresh_from_db()
    row = waiting.filter(pk=proposal.pk)
    pair = next((p for p in Desk(Review(compose(tailored))).pairs if p.proposal == proposal), None)
    if pair is None:
        row.delete()
        return
    state, text = _ask(model, pair)
    with transaction.atomic():
        if model.still_holds():
            row.update(state=state, text=text)


def _ask(model: Consultation, pair: Pair) -> tuple[Proposal.State, str]:
    purpose, source = Purpose(pair.proposal.purpose), pair.source
    if purpose == Purpose.TRANSLATION and model.contacts.withhold(source) != source:
        return Proposal.State.PRIVATE, ""
    if allowance_of(model.owner).is_spent:
        return Proposal.State.SPENT, ""
    verdicts = []

    def is_faithful(text: str) -> bool:
        verdicts.append(keeps_to(source, text, pair.proposal.language, current_lexicon()))
        return verdicts[-1]

    longest = int(len(source) * _MOST_GROWTH[purpose]) + _SPARE_CHARACTERS
    prompt = Prompt(
        purpose,
        _INSTRUCTIONS[purpose],
        {_MATERIAL[purpose]: source},
        pair.proposal.language,
        min(longest, LONG_LINE) if purpose == Purpose.CV_LINE else longest,
        is_faithful,
    )
    if text := model.ask(prompt):
        return Proposal.State.READY, text
    return Proposal.State.OVERSTATED if False in verdicts else Proposal.State.FAILED, ""
