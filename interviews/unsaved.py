"""Find what a person has typed or chosen in an interview and is not in their memory."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.urls import reverse

from interviews import answering, drafts
from interviews.board import Board
from interviews.models import Draft, FollowUp, Question
from interviews.postings.models import Posting, Requirement
from skillmemory.forms import StatementForm
from skillmemory.models import Answer, Stance
from skillmemory.roles import roles_of
from skillmemory.statements import Statement

_DRAFTED = Q(draft__text__gt="") | Q(draft__stance__gt="") | Q(draft__displaced_text__gt="")
_REPLIED = Q(follow_up__text__gt="") | Q(follow_up__displaced_text__gt="")
_KEPT_FOR_THE_JOB = Q(job_only_text__gt="")


@dataclass
class Unsaved:
    question: Question
    error: str = ""
    refused: Statement | None = None

    @property
    def id(self) -> str:
        return str(self.question.pk)

    @property
    def url(self) -> str:
        return reverse("interview", args=[self.question.interview_id], fragment=f"q{self.id}")

    @property
    def draft(self) -> Draft | None:
        return getattr(self.question, "draft", None)

    @property
    def follow_up(self) -> FollowUp | None:
        follow_up: FollowUp | None = getattr(self.question, "follow_up", None)
        return follow_up if follow_up and follow_up.typed else None

    @property
    def can_be_saved(self) -> bool:
        return bool(self.draft or self.follow_up)

    @property
    def texts(self) -> list[str]:
        boxes: list[Draft | FollowUp | None] = [self.draft, self.follow_up]
        typed = [text for box in boxes if box for text in (box.text, box.displaced_text)]
        return list(filter(None, (*typed, self.question.job_only_text)))

    @cached_property
    def answer(self) -> Answer | None:
        return drafts.answer_to(self.question)

    @property
    def seen(self) -> str:
        return "" if self.refused else drafts.unconfirmed_text(self.question, self.draft)

    @cached_property
    def form(self) -> StatementForm:
        interview = self.question.interview
        return StatementForm.showing(
            self.refused or drafts.in_the_box(self.question),
            base=drafts.base_of(self.question),
            kind=self.question.skill.kind,
            roles=list(roles_of(interview.owner, is_sample=interview.is_sample)),
            auto_id=f"q{self.id}-%s",
        )

    def save(self, stance: str, *, is_job_kept: bool) -> bool:
        """Return False after a conflict, which only the interview can show in full."""
        if draft := self.draft:
            statement = replace(draft.statement, stance=stance)
            drafts.save_draft(self.question, statement, draft.base_id)
            only_here = is_job_kept and bool(self.question.job_only_text) and stance == Stance.YES
            if draft.met_conflict or not answering.answer_or_keep(
                self.question, statement, draft.base_id, only_here=only_here
            ):
                return False
        if follow_up := self.follow_up:
            if follow_up.displaced_text:
                raise answering.TwoTexts
            answering.answer_follow_up(self.question, follow_up.text)
        return True


def unsaved_for(postings: Sequence[Posting]) -> list[Unsaved]:
    """What would be missing from these jobs' CVs."""
    return _found(
        Question.objects.filter(
            _DRAFTED | _REPLIED,
            _is_wanted_by(postings),
            interview__owner__in={p.owner_id for p in postings},
        )
    )


def lost_with(postings: Sequence[Posting]) -> list[Unsaved]:
    """What deleting these jobs would take along: an interview goes with its last job."""
    others = Posting.objects.filter(interviews=OuterRef("interview")).exclude(
        pk__in=[posting.pk for posting in postings]
    )
    begun = Question.objects.filter(_DRAFTED | _REPLIED | _KEPT_FOR_THE_JOB)
    theirs = begun.filter(interview__postings__in=postings)
    return _found(theirs.filter(_is_wanted_by(postings) | ~Exists(others)).distinct())


def leftovers(board: Board, errors: Mapping[int, str], refused: Statement | None) -> list[Unsaved]:
    """What was typed for a question that has left the board, as one does when a job is edited."""
    begun = _DRAFTED | _REPLIED | _KEPT_FOR_THE_JOB | Q(pk__in=errors if refused else ())
    asked = [card.question.pk for card in board.cards]
    found = _found(board.interview.questions.filter(begun).exclude(pk__in=asked))
    for each in found:
        if each.question.pk in errors:
            each.error, each.refused = errors[each.question.pk], refused
    return found


def _is_wanted_by(postings: Sequence[Posting]) -> Exists:
    wanted = Requirement.objects.filter(posting__in=postings, is_dismissed=False)
    return Exists(wanted.filter(posting__interviews=OuterRef("interview"), skill=OuterRef("skill")))


def _found(questions: QuerySet[Question]) -> list[Unsaved]:
    whole = questions.select_related("draft", "follow_up", "skill", "interview__owner")
    return list(map(Unsaved, whole.defer("skill__vector")))
