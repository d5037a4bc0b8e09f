"""The routes by which a person corrects what was read in a posting or in their CV."""

from django.utils.translation import gettext as _
from ninja import Field, Router, Schema

from accounts.locking import locked
from accounts.refusals import Refusal
from accounts.requests import Request
from interviews import corrections
from interviews.access import own_question
from interviews.board import board_of
from interviews.cvs.access import current_cv
from interviews.evidence import lines_to_offer
from interviews.models import Question
from interviews.postings.models import Requirement

router = Router(tags=["Interviews"])


class LineIn(Schema):
    text: str = Field(description="One of the lines, as listed.")


class LinesOut(Schema):
    guesses: list[str] = Field(description="The closest first.")
    others: list[str] = Field(description="In the order of the CV.")


@router.delete("/questions/{int:question_id}/likely", response={204: None})
@locked
def deny_likely(request: Request, question_id: int) -> None:
    """Make it an ordinary question. That line is not offered for the skill again."""
    question = own_question(request.user, question_id)
    card = board_of(question.interview).card(question.pk)
    if card.likely_line:
        corrections.deny_line(card.enquiry.lead.requirement, card.likely_line)


@router.get("/questions/{int:question_id}/cv-line", response=LinesOut)
def list_cv_lines(request: Request, question_id: int) -> LinesOut:
    """The lines of the current CV that can be pointed at."""
    question = own_question(request.user, question_id)
    cv = current_cv(request.user, is_sample=question.interview.is_sample)
    guesses, others = lines_to_offer(_wanted(question), cv)
    return LinesOut(guesses=guesses, others=others)


@router.put("/questions/{int:question_id}/cv-line", response={204: None})
@locked
def point_at_cv_line(request: Request, question_id: int, body: LineIn) -> None:
    """Say that this line shows the skill. It holds in every job while the CV has the line."""
    corrections.point_at(_wanted(own_question(request.user, question_id)), body.text)


@router.delete("/questions/{int:question_id}/cv-line", response={204: None})
@locked
def stop_pointing(request: Request, question_id: int) -> None:
    question = own_question(request.user, question_id)
    is_sample = question.interview.is_sample
    corrections.stop_pointing(request.user, question.skill_id, is_sample=is_sample)


@router.put("/questions/{int:question_id}/dismissal", response={204: None})
@locked
def dismiss_question(request: Request, question_id: int) -> None:
    """Say that the interview's jobs do not require this."""
    question = own_question(request.user, question_id)
    corrections.set_dismissed(question.interview, question.skill_id, True)


@router.delete("/questions/{int:question_id}/dismissal", response={204: None})
@locked
def restore_question(request: Request, question_id: int) -> None:
    question = own_question(request.user, question_id)
    corrections.set_dismissed(question.interview, question.skill_id, False)


def _wanted(question: Question) -> Requirement:
    """At the level that was asked."""
    rows = corrections.wanted_in(question.interview, question.skill_id)
    if wanted := rows.filter(level=question.level).first() or rows.first():
        return wanted
    raise Refusal(_("No job in this interview asks for this any more."))
