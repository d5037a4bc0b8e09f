"""Count the terms in people's postings that the taxonomy lacks."""

from collections.abc import Collection, Iterable

from accounts.models import User
from skillmemory.language.folding import label_key
from skillmemory.language.wrappers import unwrap
from skillmemory.taxonomy.models import MAX_NAME_LENGTH, Sighting


def report(
    owner: User, posting_ids: Collection[int], terms: Iterable[tuple[int, str, str]]
) -> None:
    """Replace these postings' unknown terms with `terms`, each a (posting id, wording, kind)."""
    withdraw(posting_ids)
    cores = ((posting_id, unwrap(wording).text, kind) for posting_id, wording, kind in terms)
    Sighting.objects.bulk_create(
        (
            Sighting(owner=owner, posting_id=posting_id, key=label_key(text), text=text, kind=kind)
            for posting_id, text, kind in cores
            if len(text) <= MAX_NAME_LENGTH
        ),
        ignore_conflicts=True,
    )


def withdraw(posting_ids: Collection[int]) -> None:
    Sighting.objects.filter(posting_id__in=posting_ids).delete()
