"""A person's "Not a requirement", and their word on whether a line of their CV shows a skill."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from accounts.locking import lock_account
from accounts.models import User
from accounts.refusals import Refusal
from interviews.cv_lines import find_line
from interviews.cvs.access import current_cv
from interviews.cvs.models import CV
from interviews.models import Evidence, Interview, LineRuling
from interviews.postings.models import Condition, Requirement
from interviews.postings.settling import counted_in, settle
from skillmemory.language.folding import words
from skillmemory.language.levels import rank
from skillmemory.models import Answer
from skillmemory.taxonomy.catalogue import current_lexicon
from skillmemory.taxonomy.corrections import drop_unused_skills
from skillmemory.taxonomy.curation.misreadings import Fault, Report
from skillmemory.taxonomy.succession import Succession


def wanted_in(interview: Interview, skill_id: int) -> QuerySet[Requirement]:
    return counted_in(interview.postings.all()).filter(skill=skill_id)


def set_dismissed(interview: Interview, skill_id: int, is_dismissed: bool) -> None:
    """In all the interview's jobs, since its question stands for them all."""
    wanted_in(interview, skill_id).update(is_dismissed=is_dismissed)


def dismissed_in(interview: Interview) -> list[Requirement]:
    """One for each skill."""
    rows = counted_in(interview.postings.all()).filter(is_dismissed=True).select_related("skill")
    return list(rows.defer("skill__vector").order_by("skill", "pk").distinct("skill"))


@transaction.atomic
def point_at(wanted: Requirement, line: str) -> None:
    """The line shows the skill, in every job, for as long as the current CV holds it."""
    owner, is_sample = wanted.posting.owner, wanted.posting.is_sample
    lock_account(owner)
    cv = current_cv(owner, is_sample=is_sample)
    if not (passage := cv and find_line(cv, line)):
        raise Refusal(_("That line is not in your current CV. Choose one of its lines."))
    _rule(wanted, passage.quote, shows=True)
    alike = _requirements_on(owner, [wanted.skill_id]).filter(posting__is_sample=is_sample)
    alike.filter(rejected_line=passage.quote).update(rejected_line="")


@transaction.atomic
def deny_line(wanted: Requirement, line: str) -> None:
    """The line only seemed to show the skill, and is not offered for it again."""
    lock_account(wanted.posting.owner)
    _rule(wanted, line, shows=False)


@transaction.atomic
def stop_pointing(owner: User, skill_id: int, *, is_sample: bool) -> None:
    lock_account(owner)
    _rulings_on(owner, skill_id, is_sample).filter(shows=True).delete()
    _weigh_again(owner, [skill_id])


def forget_rulings(*, answer: Answer, **signal: Any) -> None:
    said = answer.owner.line_rulings.filter(skill=answer.skill_id, is_sample=answer.is_sample)
    if said.delete()[0]:
        _weigh_again(answer.owner, [answer.skill_id])


def drop_lost_lines(*, instance: CV, origin: object, **signal: Any) -> None:
    """A deleted CV leaves none of its words behind, unless another CV holds them too."""
    if isinstance(origin, CV):  # Otherwise the whole account is going.
        alike = {"owner": instance.owner_id, "is_sample": instance.is_sample}
        others, rulings = CV.objects.filter(**alike), LineRuling.objects.filter(**alike)
        lost = [r.pk for r in rulings if not any(find_line(cv, r.line) for cv in others)]
        if rulings.filter(pk__in=lost).delete()[0]:
            drop_unused_skills(instance.owner)


def relink_rulings(*, succession: Succession, **signal: Any) -> None:
    """It also runs after an import, whose rulings the stored verdicts know nothing of."""
    rulings = list(succession.owner.line_rulings.all())
    for ruling in rulings:
        ruling.skill_id = succession.skill_for(
            ruling.skill_id, ruling.wording, is_sample=ruling.is_sample
        )
    LineRuling.objects.bulk_update(rulings, ["skill"])
    _weigh_again(succession.owner, (ruling.skill_id for ruling in rulings if ruling.shows))


def report_misreadings(**signal: Any) -> Iterator[Report]:
    """No line of a CV goes with them. Samples and a person's own wordings do not count."""
    read = Requirement.objects.filter(posting__is_sample=False, is_added=False)
    for fault, rows in (
        (Fault.NO_REQUIREMENT, read.filter(is_dismissed=True)),
        (Fault.NOT_SHOWN, read.exclude(rejected_line="")),
    ):
        for row in rows.values_list("posting__owner", "matched_skill", "text"):
            yield Report(fault, *row)
    is_public = Q(skill__owner=None) | Exists(read.filter(skill=OuterRef("skill")))
    rulings = LineRuling.objects.filter(is_public, is_sample=False)
    for shows, owner, skill, wording in rulings.values_list("shows", "owner", "skill", "wording"):
        yield Report(Fault.SHOWN if shows else Fault.NOT_SHOWN, owner, skill, wording)
    conditions = Condition.objects.filter(posting__is_sample=False, is_dismissed=True)
    for owner, wording in conditions.values_list("posting__owner", "text"):
        yield Report(Fault.NO_REQUIREMENT, owner, None, wording)


def _rule(wanted: Requirement, line: str, *, shows: bool) -> None:
    """It replaces what was said of that line, and the same word again keeps the higher level."""
    owner, is_sample = wanted.posting.owner, wanted.posting.is_sample
    settle(owner, Requirement.objects.filter(pk=wanted.pk))
    wanted.refresh_from_db(fields=["skill"])
    said = _rulings_on(owner, wanted.skill_id, is_sample)
    earlier = [r for r in said if words(r.line) == words(line)]
    LineRuling.objects.filter(pk__in=[ruling.pk for ruling in earlier]).delete()
    owner.line_rulings.create(
        skill_id=wanted.skill_id,
        wording=wanted.text,
        level=max([wanted.level, *(r.level for r in earlier if r.shows)], key=rank),
        line=line,
        shows=shows,
        is_sample=is_sample,
    )
    _weigh_again(owner, [wanted.skill_id])


def _rulings_on(owner: User, skill_id: int, is_sample: bool) -> QuerySet[LineRuling]:
    topic = current_lexicon().topic_of(skill_id)
    return owner.line_rulings.filter(skill__in=topic, is_sample=is_sample)


def _requirements_on(owner: User, skill_ids: Iterable[int]) -> QuerySet[Requirement]:
    topics = frozenset[int]().union(*map(current_lexicon().topic_of, skill_ids))
    return Requirement.objects.filter(posting__owner=owner, skill__in=topics)


def _weigh_again(owner: User, skill_ids: Iterable[int]) -> None:
    """The ranking counts stored verdicts, and makes again those that are missing."""
    Evidence.objects.filter(requirement__in=_requirements_on(owner, skill_ids)).delete()
