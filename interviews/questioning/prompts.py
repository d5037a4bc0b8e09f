"""What the model is told about a card."""

from collections.abc import Sequence

from accounts.languages import current_language
from interviews.board import Board
from interviews.cards import Card
from interviews.interviewer.models import Purpose
from interviews.interviewer.prompts import Prompt
from interviews.models import FollowUp, Interview, Turn
from interviews.questioning.checks import Grounds, is_fair_follow_up, is_fair_question
from skillmemory import packing
from skillmemory.language.folding import mentions
from skillmemory.language.vocabulary import LANGUAGES
from skillmemory.models import Revision, Stance
from skillmemory.retrieval.recalling import recall
from skillmemory.retrieval.recollections import Layer
from skillmemory.taxonomy.catalogue import current_lexicon

CONTEXT_TOKENS = 900
_MOST_MEMORIES = 3
_LONGEST_QUOTE = 400
_LONGEST_QUESTION = 240

_QUESTION = (
    "You interview a job seeker to improve their CV. Their CV does not show the skill. Rewrite "
    "standard_question so that it suits the job and helps them think of a real example. Name the "
    "skill and ask whether they have used it: do not assume that they have. You may refer to "
    "cv_line or to their own answers. Name no tool, company or figure from job_sentence."
)
_STORY = (
    "You interview a job seeker to improve their CV. They have just said that they have the skill. "
    "Rewrite standard_question as an interviewer for this job would ask it, to draw out one real "
    "example. Name the skill, and assume nothing else. You may refer to cv_line or to their own "
    "answers. Name no tool, company or figure from job_sentence."
)
_FOLLOW_UP = (
    "You interview a job seeker to improve their CV. Their answer about the skill leaves out {}. "
    "Rewrite standard_question as one short question that asks only for that, and that names the "
    "skill or something in their answer. Assume nothing that they did not say."
)
_MISSING = {"action": "what they did", "where": "where it was", "result": "the result"}


def question_prompt(board: Board, card: Card) -> Prompt:
    lead, told = card.enquiry.lead, _turns(board.interview)
    related = _related(board.interview, card, told)
    cv_line = _quoted(lead.nearest_line)
    asked = {
        "skill": lead.name,
        "job_sentence": _quoted(lead.requirement.quote),
        "cv_line": cv_line,
    }
    packed = packing.pack(
        str(card.question),
        budget=CONTEXT_TOKENS - sum(map(packing.count_tokens, asked.values())),
        plan=[other.enquiry.lead.name for other in board.stories if other is not card],
        turns=[packing.Turn(_in_full(revision), _fact(revision)) for revision in told],
        memories=[_in_full(revision) for revision in related],
    )
    sent = {*packed.turns, *packed.memories}
    stories = [r.text for r in (*told, *related) if r.stance == Stance.YES and _in_full(r) in sent]
    grounds, has_it = _grounds(card, [cv_line, *stories]), card.stance == Stance.YES
    material: dict[str, str | Sequence[str]] = {
        "other_skills_to_ask_about": packed.plan,
        "earlier_answers": packed.facts,
        "recent_answers": packed.turns,
        "related_answers": packed.memories,
        **asked,
        "standard_question": packed.task,
    }
    return Prompt(
        Purpose.QUESTION,
        _STORY if has_it else _QUESTION,
        material,
        current_language(),
        _LONGEST_QUESTION,
        check=lambda line: _is_new(line, packed.task) and is_fair_question(line, grounds, has_it),
    )


def follow_up_prompt(card: Card, follow_up: FollowUp) -> Prompt:
    story = follow_up.revision.text
    grounds = _grounds(card, [story])
    return Prompt(
        Purpose.FOLLOW_UP,
        _FOLLOW_UP.format(_MISSING[follow_up.lack]),
        {"skill": card.enquiry.skill.name, "answer": story, "standard_question": str(follow_up)},
        current_language(),
        _LONGEST_QUESTION,
        check=lambda line: (
            _is_new(line, str(follow_up)) and is_fair_follow_up(line, follow_up.lack, grounds)
        ),
    )


def _is_new(line: str, standard: str) -> bool:
    """The playbook's question copied out, whole or in part, is no improvement on it."""
    return not mentions(standard, line)


def _grounds(card: Card, own_words: Sequence[str]) -> Grounds:
    """The posting is left out: what it says is no fact about the person."""
    skill = card.enquiry.skill
    names = [*map(skill.name_mid_sentence, LANGUAGES), card.question.wording]
    return Grounds(names, "\n".join(filter(None, own_words)), current_lexicon())


def _turns(interview: Interview) -> list[Revision]:
    turns = Turn.objects.filter(question__interview=interview).select_related("revision__answer")
    return [turn.revision for turn in turns.order_by("taken_at")]


def _related(interview: Interview, card: Card, told: Sequence[Revision]) -> list[Revision]:
    """Confirmed stories only: a draft is not yet the person's word."""
    found = recall(
        interview.owner,
        card.enquiry.skill.name,
        is_sample=interview.is_sample,
        layers=[Layer.SEMANTIC],
        limit=_MOST_MEMORIES,
    )
    latest = dict.fromkeys(memory.answer.latest for memory in found if memory.answer)
    return [revision for revision in latest if revision.text and revision not in told]


def _fact(revision: Revision) -> str:
    return f"{revision.answer.wording}: {revision.stance} {revision.level}".strip()


def _in_full(revision: Revision) -> str:
    return f"{_fact(revision)}. {revision.text}".strip()


def _quoted(text: str) -> str:
    """Left out when too long, since a cut could leave half a phone number unrecognised."""
    return text if len(text) <= _LONGEST_QUOTE else ""
