"""Degrees, years and sectors: checked against the CV, and asked once when it cannot tell."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.db import transaction
from django.utils import timezone

from accounts.locking import lock_account
from accounts.models import User
from interviews.background import Background
from interviews.coverage import ConditionCheck
from interviews.coverage.degrees import BACHELOR
from interviews.coverage.years import subject_of
from interviews.evidence import profile_of
from interviews.models import ConditionReply
from interviews.postings.extraction.findings import ConditionKind
from interviews.postings.models import Condition, Posting
from skillmemory.language.folding import label_key
from skillmemory.language.tongues import language_of
from skillmemory.taxonomy.caching import per_lexicon
from skillmemory.taxonomy.catalogue import current_lexicon
from skillmemory.taxonomy.lexicon import Lexicon
from skillmemory.taxonomy.mentions import find_mentions


@dataclass(frozen=True)
class Checked:
    condition: Condition
    by_cv: ConditionCheck
    reply: bool | None

    @property
    def is_met(self) -> bool | None:
        """The person's word outranks a reading of their CV."""
        return self.by_cv.met if self.reply is None else self.reply


def check_conditions(owner: User, postings: Sequence[Posting]) -> list[Checked]:
    """One per distinct condition of these jobs, which are all samples or all real."""
    return check_each(owner, distinct_conditions(owner, postings))


def distinct_conditions(owner: User, postings: Sequence[Posting]) -> list[Condition]:
    """Those that more of the jobs set come first."""
    lexicon, alike = current_lexicon(), defaultdict(list)
    rows = Condition.objects.filter(posting__in=postings, posting__owner=owner)
    for wanted in rows.select_related("posting"):
        alike[_subject(wanted, lexicon), wanted.minimum].append(wanted)
    return [copies[0] for copies in sorted(alike.values(), key=len, reverse=True)]


def check_each(owner: User, conditions: Sequence[Condition]) -> list[Checked]:
    is_sample = any(wanted.posting.is_sample for wanted in conditions)
    return check_against(Background(owner, is_sample), conditions)


def check_against(background: Background, conditions: Sequence[Condition]) -> list[Checked]:
    if not conditions:
        return []
    owner, cv, lexicon = background.owner, background.cv, current_lexicon()
    replies = list(ConditionReply.objects.filter(owner=owner, is_sample=background.is_sample))

    def by_cv(wanted: Condition) -> ConditionCheck:
        if cv is None:
            return ConditionCheck(None)
        return profile_of(cv, lexicon).check(
            wanted.kind, wanted.text, wanted.minimum, wanted.or_equivalent, timezone.localdate()
        )

    def checked(wanted: Condition) -> Checked:
        found, subject, minimum = by_cv(wanted), _subject(wanted, lexicon), wanted.minimum or 0
        said = [r for r in replies if r.subject == subject and _settles(r, wanted.kind, minimum)]
        direct = [reply for reply in said if reply.minimum == minimum]
        # A degree that the CV shows is held, whatever was said of another one.
        if direct or (found.met and wanted.kind == ConditionKind.DEGREE):
            said = direct
        return Checked(wanted, found, said[0].is_met if said else None)

    return list(map(checked, conditions))


@transaction.atomic
def reply_to(condition: Condition, *, is_met: bool) -> None:
    """The newest reply replaces those that it contradicts or repeats."""
    posting = condition.posting
    lock_account(posting.owner)
    about = {
        "owner": posting.owner,
        "is_sample": posting.is_sample,
        "subject": _subject(condition, current_lexicon()),
    }
    newest = ConditionReply(minimum=condition.minimum or 0, is_met=is_met, **about)
    for reply in ConditionReply.objects.filter(**about):
        if _settles(newest, condition.kind, reply.minimum):
            reply.delete()
    newest.save()


def _settles(reply: ConditionReply, kind: str, minimum: int) -> bool:
    """Five years also answer three, and a no to three also answers five.

    Below university there is more than one road, so a no there answers only itself.
    """
    if reply.is_met:
        return reply.minimum >= minimum
    if kind == ConditionKind.DEGREE and reply.minimum < BACHELOR:
        return reply.minimum == minimum
    return reply.minimum <= minimum


def _subject(condition: Condition, lexicon: Lexicon) -> str:
    """What a condition is about, the same in any wording that the taxonomy knows."""
    terms = bool(condition.minimum), condition.or_equivalent
    job = condition.posting.plain_heading
    return _subject_of(lexicon, condition.kind, condition.text, job, *terms)


@per_lexicon(maxsize=4096)
def _subject_of(
    lexicon: Lexicon, kind: str, text: str, job: str, has_minimum: bool, or_equivalent: bool
) -> str:
    if kind == ConditionKind.DEGREE and has_minimum:
        named = find_mentions(text, language_of(text), lexicon)
        about = " ".join(sorted(mention.concept.slug for mention in named))
        return f"degree{' or equivalent' * or_equivalent}: {about}"
    subject = subject_of(text) if kind != ConditionKind.DEGREE else text
    if not subject:
        return kind
    if found := lexicon.find(subject):
        return f"{kind}: {found.concept.slug}"
    # Words such as "a similar post" mean another thing for each job title.
    return f"{kind}: {label_key(subject)} {label_key(job)}"
