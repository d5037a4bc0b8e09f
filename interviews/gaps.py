"""Where a person stands on each requirement of a job: by their CV first, then by memory."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from django.db import models
from django.db.models import F
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.models import User
from interviews.background import Background
from interviews.conditions.verdicts import weigh_conditions
from interviews.coverage.likelihood import LANGUAGE_SLUGS
from interviews.cvs.access import current_cv
from interviews.cvs.models import CV
from interviews.evidence import evidence_for
from interviews.models import Evidence
from interviews.postings.certificates import quick_certificates
from interviews.postings.extraction.findings import Importance
from interviews.postings.models import Posting, Requirement
from skillmemory.carrying import Carried
from skillmemory.language.levels import CEFR_LEVELS
from skillmemory.language.tongues import language_of
from skillmemory.models import Answer, Stance
from skillmemory.statements import stance_of
from skillmemory.taxonomy.kinds import Kind

# What cannot be picked up on the job.
MUST_HAVE_KINDS = (Kind.LANGUAGE, Kind.LICENCE)


class Status(models.TextChoices):
    """From the best standing to the worst."""

    COVERED = "covered", _("In your CV")
    REMEMBERED = "remembered", _("Remembered")
    GAP = "gap", _("Open")
    DECLINED = "declined", _("Not yet")


@dataclass(frozen=True)
class Standing:
    requirement: Requirement
    evidence: Evidence | None
    answer: Answer | None
    cv_language: str = ""
    # Only without an answer. It settles the requirement, but a CV prints nothing from it.
    carried: Carried | None = None

    @cached_property
    def stance(self) -> str | None:
        if self.carried:
            return self.carried.stance
        return stance_of(self.answer, self.requirement.level)

    @property
    def recalled(self) -> Answer | None:
        """The answer that speaks for it: its own, or the one that is carried."""
        return self.carried.source if self.carried else self.answer

    @cached_property
    def status(self) -> Status:
        if self.evidence and self.evidence.covers and not self.is_evidence_rejected:
            return Status.COVERED
        if self.stance is None:
            return Status.GAP
        return Status.REMEMBERED if self.stance == Stance.YES else Status.DECLINED

    @property
    def is_evidence_rejected(self) -> bool:
        rejected = self.requirement.rejected_line
        return bool(rejected and self.evidence and self.evidence.line == rejected)

    @property
    def is_must_have(self) -> bool:
        """The language that the CV is written in is asked about, but not held against anyone."""
        row = self.requirement
        if self.status == Status.GAP and self.cv_language and row.skill.slug == self.cv_language:
            return False
        return row.importance == Importance.REQUIRED and row.skill.kind in MUST_HAVE_KINDS

    @property
    def blocks(self) -> bool:
        """If it is not met. What can be had in a week rules nobody out."""
        row = self.requirement
        is_declined = self.status == Status.DECLINED and row.importance == Importance.REQUIRED
        return (self.is_must_have or is_declined) and row.skill.slug not in quick_certificates()

    @property
    def likely_line(self) -> str:
        """The line of the CV that seems to show it, until the person says anything of the skill."""
        is_open = self.status == Status.GAP and self.answer is None
        return self.evidence.line if self.evidence and self.evidence.is_likely and is_open else ""

    @property
    def nearest_line(self) -> str:
        return self.evidence.line if self.evidence and not self.evidence.covers else ""

    @property
    def name(self) -> str:
        row = self.requirement
        if not row.level:
            return row.skill.name
        name, level = row.skill.name, row.get_level_display()
        return f"{name} {level}" if row.level in CEFR_LEVELS else f"{name} ({level.lower()})"


@dataclass(frozen=True)
class Need:
    """One thing that a job asks for. Any of its options meets it."""

    options: Sequence[Standing]

    @cached_property
    def best(self) -> Standing:
        return min(self.options, key=lambda o: (Status.values.index(o.status), bool(o.carried)))

    @property
    def status(self) -> Status:
        return self.best.status

    @property
    def is_met(self) -> bool:
        return self.status in (Status.COVERED, Status.REMEMBERED)

    @property
    def likely(self) -> Standing | None:
        """The option that the CV seems to show, while no other meets the need."""
        return None if self.is_met else next((o for o in self.options if o.likely_line), None)

    @property
    def is_blocker(self) -> bool:
        """An unmet must-have, with no other kind of option that stands as well."""
        closest = (option for option in self.options if option.status == self.status)
        return not self.is_met and all(option.blocks for option in closest)

    @property
    def urgency(self) -> int:
        return Importance.values.index(self.best.requirement.importance)

    @property
    def label(self) -> StrOrPromise:
        is_learning = self.status == Status.DECLINED and self.best.stance == Stance.LEARNING
        return Stance.LEARNING.label if is_learning else self.status.label

    @property
    def others(self) -> list[Standing]:
        return [option for option in self.options if option is not self.best]


@dataclass(frozen=True)
class Fit:
    """Vague traits and doubtful phrases are shown, but never asked about or counted."""

    posting: Posting
    needs: Sequence[Need]
    traits: Sequence[Requirement]
    asides: Sequence[Requirement]
    dismissed: Sequence[Requirement]

    @property
    def by_importance(self) -> list[Need]:
        return sorted(self.needs, key=lambda need: need.urgency)

    @property
    def likely(self) -> list[Standing]:
        return [need.likely for need in self.by_importance if need.likely]

    @cached_property
    def coverage(self) -> "Coverage":
        return Coverage(Counter(need.status for need in self.needs))


@dataclass(frozen=True)
class Coverage:
    counts: Counter[Status]

    @property
    def total(self) -> int:
        return self.counts.total()

    @property
    def met(self) -> int:
        return self.counts[Status.COVERED] + self.counts[Status.REMEMBERED]

    @property
    def open(self) -> int:
        return self.counts[Status.GAP]

    @property
    def segments(self) -> list[tuple[Status, float, float]]:
        """Each status with its offset and width, in percent, for drawing a bar."""
        segments, offset = [], 0.0
        for status in Status:
            if count := self.counts[status]:
                segments.append((status, offset, width := 100 * count / self.total))
                offset += width
        return segments


def fits(owner: User, postings: Sequence[Posting], known: Background | None = None) -> list[Fit]:
    """One per posting, in a number of queries that does not grow with them."""
    rows = Requirement.objects.filter(posting__in=postings, posting__owner=owner)
    by_posting = defaultdict(list)
    for row in rows.select_related("skill").defer("skill__vector"):
        by_posting[row.posting_id].append(row)
    found: dict[int, Fit] = {}
    for is_sample in {posting.is_sample for posting in postings}:
        alike = [posting for posting in postings if posting.is_sample == is_sample]
        counted = [row for posting in alike for row in by_posting[posting.pk] if _counts(row)]
        held = known if known and known.is_sample == is_sample else Background(owner, is_sample)
        evidence, language = evidence_for(counted, held.cv), language_slug(held.cv)
        found |= {p.pk: _fit(p, by_posting[p.pk], evidence, held, language) for p in alike}
    return [found[posting.pk] for posting in postings]


def weigh_evidence(owner: User, posting_ids: Collection[int]) -> None:
    """Store the CV's verdicts on these jobs, which the ranking counts. Cheaper than `fits`."""
    rows = Requirement.objects.filter(
        Requirement.NOT_SET_ASIDE,
        posting__in=posting_ids,
        posting__owner=owner,
        is_dismissed=False,
    ).exclude(skill__kind=Kind.TRAIT)
    by_memory = defaultdict(list)
    for row in rows.only("text", "skill", "level").annotate(is_sample=F("posting__is_sample")):
        by_memory[row.is_sample].append(row)
    for is_sample, counted in by_memory.items():
        evidence_for(counted, current_cv(owner, is_sample=is_sample))
    kinds = owner.postings.filter(pk__in=posting_ids).exclude(conditions=None).order_by()
    for is_sample in kinds.values_list("is_sample", flat=True).distinct():
        weigh_conditions(Background(owner, is_sample), posting_ids)


def language_slug(cv: CV | None) -> str:
    """The skill of the language that the CV is written in."""
    return LANGUAGE_SLUGS[language_of(cv.text)] if cv and cv.text else ""


def _fit(
    posting: Posting,
    rows: Sequence[Requirement],
    evidence: dict[int, Evidence],
    held: Background,
    cv_language: str,
) -> Fit:
    groups = defaultdict(list)
    for row in filter(_counts, rows):
        key = ("skill", row.skill_id) if row.group is None else ("group", row.group)
        answer, carried = held.memory.get(row.skill_id), held.carrier.to(row.skill_id, row.level)
        groups[key].append(Standing(row, evidence.get(row.pk), answer, cv_language, carried))
    return Fit(
        posting,
        needs=[
            Need(options[:1] if by == "skill" else options) for (by, _), options in groups.items()
        ],
        traits=[row for row in rows if row.skill.kind == Kind.TRAIT and _is_wanted(row)],
        asides=[row for row in rows if not (_is_wanted(row) or row.is_dismissed)],
        dismissed=[row for row in rows if row.is_dismissed],
    )


def _counts(row: Requirement) -> bool:
    return _is_wanted(row) and row.skill.kind != Kind.TRAIT


def _is_wanted(row: Requirement) -> bool:
    return not row.is_dismissed and (row.is_added or not row.is_aside)
