"""A person's jobs as the tracker lists them: what needs attention first."""

from django.db.models import Case, Count, F, Q, QuerySet, When

from accounts.models import User
from interviews.postings.models import MAX_TITLE_LENGTH, Posting, Stage
from interviews.ranking.filters import any_spelling
from skillmemory.language.typed import one_line

_BY_ATTENTION = (Stage.OFFER, Stage.INTERVIEWING, Stage.APPLIED, Stage.SAVED, Stage.CLOSED)


def tracked(owner: User, stage: str = "", search: str = "") -> QuerySet[Posting]:
    """The soonest next step first, then the furthest stage, then the newest job."""
    postings = owner.postings.filter(stage=stage) if stage else owner.postings.all()
    for word in one_line(search)[:MAX_TITLE_LENGTH].split():
        pattern = any_spelling(word)
        postings = postings.filter(
            Q(title__iregex=pattern)
            | Q(title="", text__iregex=pattern)
            | Q(company__iregex=pattern)
            | Q(application__notes__iregex=pattern)
        )
    next_step = Case(When(~Q(stage=Stage.CLOSED), then=F("application__next_step_on")))
    attention = Case(*(When(stage=each, then=place) for place, each in enumerate(_BY_ATTENTION)))
    return (
        postings.select_related("application__sent_cv")
        .defer("application__sent_cv__content")
        .order_by(next_step.asc(nulls_last=True), attention, "-pk")
    )


def count_by_stage(postings: QuerySet[Posting]) -> dict[Stage, int]:
    counts = dict(postings.order_by().values_list("stage").annotate(Count("pk")))
    return {stage: counts.get(stage, 0) for stage in Stage}
