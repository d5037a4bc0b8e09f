"""One question, with everything that its card shows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from django.db import models
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.languages import current_language
from interviews.demand import Demand
from interviews.drafts import unconfirmed_text, untouched
from interviews.enquiries import Enquiry
from interviews.gaps import Status
from interviews.models import Draft, Question
from interviews.postings.extraction.findings import Importance
from skillmemory.carrying import Carried
from skillmemory.forms import StatementForm
from skillmemory.graph.models import Notice
from skillmemory.language.folding import label_key
from skillmemory.models import Answer, Role, Setting, Stance
from skillmemory.playbooks import Playbook, playbook
from skillmemory.recall import Suggestion
from skillmemory.statements import Statement
from skillmemory.taxonomy.identity import wording_key


class Step(StrEnum):
    NEW = "new"
    REMEMBERED = "remembered"
    DECLINED = "declined"


class StoryTie(models.TextChoices):
    SHOWS = "shows", gettext_lazy("whose story also shows this skill")


@dataclass(frozen=True)
class StorySuggestion:
    """An answer on an unrelated skill, offered for what its story tells."""

    answer: Answer
    tie: StoryTie = StoryTie.SHOWS


@dataclass
class Card:
    question: Question
    enquiry: Enquiry
    roles: Sequence[Role] = ()
    suggestions: Sequence[Suggestion | StorySuggestion] = ()
    notices: Sequence[Notice] = ()
    also_answers: Sequence["Card"] = ()
    wanted_by: int = 0
    foreign_employer: str = ""
    first_job: str = ""
    revision_count: int = 0
    repeats_line: bool = False
    has_story_card: bool = False
    error: str = ""
    unsaved: Statement | None = None
    # Only in an interview for several jobs.
    demand: Demand | None = None

    @cached_property
    def step(self) -> Step:
        """A card stays where it was answered; until then, memory decides."""
        if self.answer and self.question.is_settled:
            is_new = self.question.state == Question.State.ANSWERED
            return Step.NEW if is_new else Step.REMEMBERED
        status = self.enquiry.lead.status
        if status == Status.REMEMBERED and (self.answer or self.carried):
            return Step.REMEMBERED
        is_left_alone = not (self.question.is_reopened or self.draft)
        return Step.DECLINED if status == Status.DECLINED and is_left_alone else Step.NEW

    @property
    def topic(self) -> Enquiry:
        """The released name of `enquiry`."""
        return self.enquiry

    @property
    def id(self) -> str:
        """Text, which a template prints without formatting it as a number."""
        return str(self.question.pk)

    @property
    def answer(self) -> Answer | None:
        return self.enquiry.lead.answer

    @cached_property
    def carried(self) -> Carried | None:
        """The answer on another skill that settles it, unless the person has begun their own."""
        carried = self.enquiry.lead.carried
        is_own = carried and self.draft and self.draft.started_from_id != carried.source.pk
        return None if is_own else carried

    @property
    def recalled(self) -> Answer | None:
        """The answer that the card shows, its own or a carried one."""
        return self.carried.source if self.carried else self.answer

    @cached_property
    def draft(self) -> Draft | None:
        return getattr(self.question, "draft", None)

    @property
    def playbook(self) -> Playbook:
        return playbook(self.enquiry.skill.kind, current_language())

    @property
    def prompt(self) -> str:
        if (line := self.enquiry.lead.nearest_line) and not self.repeats_line:
            nearest = _("Your CV says “%(line)s”.") % {"line": line.rstrip(". ")}
            return f"{nearest} {self.question}"
        return str(self.question)

    @property
    def stance(self) -> str | None:
        """What the person said in this interview. A yes below the level asked is still a yes."""
        if self.answer and self.question.is_settled:
            return self.enquiry.lead.stance or self.answer.latest.stance
        return None

    @property
    def likely_line(self) -> str:
        """Once the person has begun an answer of their own, it is an ordinary question."""
        return "" if self.draft or self.question.story else self.enquiry.lead.likely_line

    @property
    def offer(self) -> str:
        """What a page sends back to confirm it, so that nothing unseen is confirmed."""
        skills = (str(each.skill.pk) for each in (self.enquiry, *self.enquiry.joined))
        return ":".join((self.id, self.question.level, *skills))

    @property
    def is_confirmed_likely(self) -> bool:
        """The CV tells its story already."""
        evidence = self.enquiry.lead.evidence
        return bool(evidence and evidence.is_likely) and self.stance == Stance.YES

    @property
    def stance_label(self) -> str:
        return str(Stance(self.stance).label) if self.stance else ""

    @property
    def is_required(self) -> bool:
        return self.enquiry.importance == Importance.REQUIRED

    @property
    def is_dealt_with(self) -> bool:
        return bool(self.stance) or self.is_skipped

    @property
    def may_be_yes(self) -> bool:
        return self.stance in (None, Stance.YES)

    @property
    def is_skipped(self) -> bool:
        return self.question.story == Question.Story.SKIPPED

    @property
    def story(self) -> str:
        if self.answer is None:
            return self.carried.story if self.carried else ""
        latest = self.answer.latest
        if self.stance == latest.ceiling_stance:
            return latest.ceiling_text
        return (self.question.job_only_text if latest.stance == Stance.YES else "") or latest.text

    @property
    def is_told(self) -> bool:
        return self.question.is_settled and bool(self.story)

    @property
    def is_folded(self) -> bool:
        is_done = self.is_told or self.is_skipped or not self.may_be_yes
        is_asked_for = self.question.story == Question.Story.OPENED and not self.is_told
        return is_done and not (self.draft or self.error or is_asked_for)

    @property
    def is_at_another_level(self) -> bool:
        return (
            self.answer is not None
            and self.step == Step.NEW
            and not self.stance
            and (self.enquiry.lead.stance is None)
        )

    @property
    def is_worded_differently(self) -> bool:
        """Only then can it be another skill."""
        wanted = self.enquiry.lead.requirement.text
        return self.answer is not None and wording_key(self.answer.wording) != wording_key(wanted)

    @property
    def contradictions(self) -> list[Notice]:
        return [notice for notice in self.notices if notice.kind == Notice.Kind.CONTRADICTION]

    @property
    def is_old(self) -> bool:
        """Until the person confirms it here."""
        is_flagged = any(notice.kind == Notice.Kind.OLD for notice in self.notices)
        return is_flagged and not self.question.is_settled

    @property
    def base(self) -> int | None:
        return self.answer.current_id if self.answer else None

    @property
    def seen(self) -> str:
        """The unconfirmed words that the form shows, which saving it may therefore replace."""
        return "" if self.unsaved else unconfirmed_text(self.question, self.draft)

    @cached_property
    def form(self) -> StatementForm:
        return StatementForm.showing(
            self.unsaved or (self.draft.statement if self.draft else self._proposal()),
            base=self.draft.base_id if self.draft else self.base,
            kind=self.enquiry.skill.kind,
            roles=self.roles,
            auto_id=f"q{self.question.pk}-%s",
        )

    def _proposal(self) -> Statement:
        """What the form holds before the person types."""
        stance = self.stance or (Stance.YES if self.step == Step.REMEMBERED else None)
        statement = untouched(self.answer, stance, self.question.level)
        if self.carried and self.step == Step.REMEMBERED:
            statement = self.carried.proposal(self.question.level)
        statement = replace(statement, text=self.question.job_only_text or statement.text)
        if not statement.text and (role := self._likely_role()):
            return replace(statement, setting=Setting.ROLE, role_id=role.pk)
        return statement

    def _likely_role(self) -> Role | None:
        """The role of the CV's nearest line, or else the latest."""
        evidence = self.enquiry.lead.evidence
        nearest = label_key(evidence.employer) if evidence else ""
        there = (
            role for role in self.roles if nearest and label_key(role.employer_name) == nearest
        )
        return next(there, self.roles[0] if self.roles else None)
