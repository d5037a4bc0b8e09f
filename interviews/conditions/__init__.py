"""A job's conditions: checked against the CV, and asked once when it cannot tell."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.db import transaction
from django.utils import timezone

from accounts.locking import lock_account
from accounts.models import User
from interviews.background import Background
from interviews.conditions.replies import Replies, settles
from interviews.conditions.subjects import subject_for
from interviews.coverage import ConditionCheck
from interviews.coverage.posts import post_for
from interviews.evidence import profile_of
from interviews.models import ConditionReply
from interviews.postings.extraction.findings import Importance
from interviews.postings.models import Condition, Posting
from skillmemory.taxonomy.catalogue import current_lexicon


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
    for wanted in sorted(rows.select_related("posting"), key=_urgency):
        alike[subject_for(wanted, lexicon), wanted.minimum].append(wanted)
    in_order = sorted(alike.values(), key=lambda copies: (_urgency(copies[0]), -len(copies)))
    return [copies[0] for copies in in_order]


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
