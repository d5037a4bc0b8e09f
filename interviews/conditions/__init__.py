"""A job's conditions: checked against the CV, and asked once when it cannot tell."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.db import transaction
from django.utils import timezone

from accounts.locking import lock_account
from accounts.models import User
from interviews.background import Background
from interviews.conditions.replies import Replies, settles
from interviews.conditions.subjects import subject_for
from interviews.coverage import ConditionCheck
from interviews.coverage.circumstances import licences_named
from interviews.coverage.posts import post_for
from interviews.evidence import evidence_for, profile_of
from interviews.models import ConditionReply
from interviews.postings.extraction.findings import ConditionKind, Importance
from interviews.postings.models import Condition, Posting, Requirement
from skillmemory.models import Stance
from skillmemory.statements import stance_of
from skillmemory.taxonomy.catalogue import current_lexicon
from skillmemory.taxonomy.kinds import Kind


@dataclass(frozen=True)
class Checked:
    condition: Condition
    by_cv: ConditionCheck
    reply: bool | None

    @property
    def is_met(self) -> bool | None:
        """The person's word outranks a reading of their CV."""
        return self.by_cv.met if self.reply is None else self.reply

    @property
    def is_blocker(self) -> bool:
        return self.is_met is False and self.condition.importance == Importance.REQUIRED


def check_conditions(owner: User, postings: Sequence[Posting]) -> list[Checked]:
    """One per distinct condition of these jobs, which are all samples or all real."""
    return check_each(owner, distinct_conditions(owner, postings))


def distinct_conditions(owner: User, postings: Sequence[Posting]) -> list[Condition]:
    """Those that are required come first, and then those that more of the jobs set."""
    lexicon, alike = current_lexicon(), defaultdict(list)
    rows = Condition.objects.filter(posting__in=postings, posting__owner=owner, is_dismissed=False)
    for wanted in sorted(worth_asking(owner, rows.select_related("posting")), key=_urgency):
        alike[subject_for(wanted, lexicon), wanted.minimum].append(wanted)
    in_order = sorted(alike.values(), key=lambda copies: (_urgency(copies[0]), -len(copies)))
    return [copies[0] for copies in in_order]


def worth_asking(owner: User, conditions: Iterable[Condition]) -> list[Condition]:
    """A licence is asked about as a skill, and where it is valid only once the person holds it."""
    conditions = list(conditions)
    placed = [wanted for wanted in conditions if wanted.kind == ConditionKind.LICENCE]
    waiting: set[Condition] = set()
    for is_sample in {wanted.posting.is_sample for wanted in placed}:
        postings = [wanted.posting for wanted in placed if wanted.posting.is_sample == is_sample]
        lacking = _licences_lacked(Background(owner, is_sample), postings)
        waiting.update(
            wanted
            for wanted in placed
            for row in lacking
            if row.posting_id == wanted.posting_id and _names(wanted, row)
        )
    return [wanted for wanted in conditions if wanted not in waiting]


def _names(wanted: Condition, licence: Requirement) -> bool:
    named = {each.id for each in licences_named(wanted.text, current_lexicon())}
    return licence.skill_id in named or (licence.start < wanted.end and wanted.start < licence.end)


def _licences_lacked(background: Background, postings: Sequence[Posting]) -> list[Requirement]:
    rows = Requirement.objects.filter(
        Requirement.NOT_SET_ASIDE,
        posting__in=postings,
        skill__kind=Kind.LICENCE,
        is_dismissed=False,
    )
    evidence = evidence_for(list(rows), background.cv)

    def is_held(row: Requirement) -> bool:
        said = background.memory.get(row.skill_id)
        carried = background.carrier.to(row.skill_id, row.level)
        stance = carried.stance if carried else stance_of(said, row.level)
        return stance == Stance.YES or (row.pk in evidence and evidence[row.pk].covers)

    return [row for row in rows if not is_held(row)]


def check_each(owner: User, conditions: Sequence[Condition]) -> list[Checked]:
    is_sample = any(wanted.posting.is_sample for wanted in conditions)
    return check_against(Background(owner, is_sample), conditions)


def check_against(background: Background, conditions: Sequence[Condition]) -> list[Checked]:
    if not conditions:
        return []
    lexicon, replies = current_lexicon(), Replies(background)

    def checked(wanted: Condition) -> Checked:
        found, subject = check_by_cv(background, wanted), subject_for(wanted, lexicon)
        return Checked(wanted, found, replies.on(subject, wanted.minimum or 0, found.met))

    return list(map(checked, conditions))


def check_by_cv(background: Background, wanted: Condition) -> ConditionCheck:
    if background.cv is None:
        return ConditionCheck(None)
    posting, lexicon = wanted.posting, current_lexicon()
    post = post_for(wanted.text, posting.plain_heading, posting.text, lexicon)
    return profile_of(background.cv, lexicon).check(
        wanted.kind, wanted.text, wanted.minimum, wanted.or_equivalent, timezone.localdate(), post
    )


@transaction.atomic
def reply_to(condition: Condition, *, is_met: bool) -> None:
    """The newest reply replaces those that it contradicts or repeats."""
    posting = condition.posting
    lock_account(posting.owner)
    whose = {"owner": posting.owner, "is_sample": posting.is_sample}
    subject = subject_for(condition, current_lexicon())
    newest = ConditionReply(subject=subject, minimum=condition.minimum or 0, is_met=is_met, **whose)
    for reply in ConditionReply.objects.filter(**whose):
        is_contradicted = reply.is_met != is_met and not subject.startswith("degree")
        if (reply.subject == subject or is_contradicted) and settles(
            newest, reply.subject, reply.minimum
        ):
            reply.delete()
    newest.save()


def _urgency(condition: Condition) -> int:
    return Importance.values.index(condition.importance)
