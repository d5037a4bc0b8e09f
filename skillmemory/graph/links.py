"""Keep the stored links in step with a person's current stories."""

from collections.abc import Collection, Mapping, Sequence

from django.db.models import F, QuerySet

from accounts.models import User
from skillmemory.graph.models import Link, Reading
from skillmemory.models import Answer


def links_of(owner: User, *, is_sample: bool = False) -> QuerySet[Link]:
    """Only those that cite a current revision."""
    return Link.objects.filter(
        revision__answer__owner=owner,
        revision__answer__is_sample=is_sample,
        revision__answer__superseded_by=None,
        revision__answer__current=F("revision"),
    )


def stamps_of(owner: User) -> dict[int, str]:
    """By revision id, for each story that has been read."""
    readings = Reading.objects.filter(revision__answer__owner=owner)
    return dict(readings.values_list("revision", "stamp"))


def store_links(found: Mapping[int, Sequence[Link]], stamp: str) -> None:
    """Replace the links of these revisions. Call it with the account locked."""
    Link.objects.filter(revision__in=list(found)).delete()
    Link.objects.bulk_create(link for links in found.values() for link in links)
    Reading.objects.bulk_create(
        (Reading(revision_id=revision_id, stamp=stamp) for revision_id in found),
        update_conflicts=True,
        unique_fields=["revision"],
        update_fields=["stamp"],
    )


def drop_outdated_links(owner: User, current: Collection[Answer], *, is_sample: bool) -> None:
    """Those of stories that were edited or superseded."""
    own = {"revision__answer__owner": owner, "revision__answer__is_sample": is_sample}
    revisions = [answer.latest for answer in current]
    Link.objects.filter(**own).exclude(revision__in=revisions).delete()
    Reading.objects.filter(**own).exclude(revision__in=revisions).delete()
