"""Keep a reply on its condition when the job is read again and the condition's subject changes."""

from collections.abc import Sequence

from accounts.models import User
from interviews.conditions.replies import settles
from interviews.conditions.subjects import subject_for
from interviews.models import ConditionReply
from interviews.postings.conditions.subjects import subject_of
from interviews.postings.extraction.findings import ConditionKind
from interviews.postings.models import Condition
from skillmemory.language.folding import label_key
from skillmemory.taxonomy.catalogue import current_lexicon


def carry_replies(owner: User, before: Sequence[Condition], after: Sequence[Condition]) -> None:
    """The reply stays under its former subject too, for the jobs that are still to be read."""
    replies = list(ConditionReply.objects.filter(owner=owner).order_by("-pk"))
    pairs = [(old, new) for old in before for new in after if _is_the_same(old, new)]
    for old, new in pairs if replies else ():
        own = [reply for reply in replies if reply.is_sample == new.posting.is_sample]
        subject, minimum = subject_for(new, current_lexicon()), new.minimum or 0
        said = next((reply for reply in own if _was_given_to(reply, old, new)), None)
        if said and not any(settles(reply, subject, minimum) for reply in own):
            carried = ConditionReply.objects.create(
                owner=owner,
                subject=subject,
                minimum=minimum,
                is_met=said.is_met,
                is_sample=said.is_sample,
            )
            replies.insert(0, carried)


def _is_the_same(old: Condition, new: Condition) -> bool:
    is_alike = (old.posting_id, old.kind) == (new.posting_id, new.kind)
    return is_alike and old.start < new.end and new.start < old.end


def _was_given_to(reply: ConditionReply, old: Condition, new: Condition) -> bool:
    """Earlier versions kept a reply under a skill, under the words and the title, or bare."""
    lexicon, (kind, _, about) = current_lexicon(), reply.subject.partition(": ")
    if reply.minimum != (old.minimum or 0) or kind.split()[0] != old.kind:
        return False
    if reply.subject == subject_for(old, lexicon):
        return bool(about) or not subject_of(new.text) or old.kind != ConditionKind.YEARS
    if old.posting.read_by:
        # Its replies are in today's form, so one under another subject was given to another job.
        return False
    if not about:
        # A yes to bare years may have been said of another job, and is not a yes to hospice years.
        return old.kind == ConditionKind.DEGREE or not subject_of(new.text)
    found = lexicon.find(old.text if old.kind == ConditionKind.DEGREE else subject_of(old.text))
    words, _, title = about.partition(" ")
    is_by_words = title == label_key(old.posting.plain_heading) and words in label_key(old.text)
    return is_by_words or bool(found and found.concept.slug == about)
