"""Take back an upload: remove the jobs that it added and that the person has not touched."""

from django.db import transaction
from django.db.models import CASCADE, Exists, ManyToOneRel, OuterRef, QuerySet

from accounts.locking import lock_account
from interviews.batches.models import Batch, BatchRow
from interviews.postings.models import Condition, Posting, Requirement, Stage
from skillmemory.taxonomy.corrections import drop_unused_skills

CHUNK_POSTINGS = 100


@transaction.atomic
def discard_chunk(batch: Batch) -> None:
    lock_account(batch.owner)
    if doomed := list(_untouched(batch).values_list("pk", flat=True)[:CHUNK_POSTINGS]):
        Posting.objects.filter(pk__in=doomed).delete()
    else:
        Batch.objects.filter(pk=batch.pk).delete()
        drop_unused_skills(batch.owner)


def _untouched(batch: Batch) -> QuerySet[Posting]:
    """Nothing but its analysis hangs on it: no interview, CV, note or other upload."""
    elsewhere = BatchRow.objects.filter(posting=OuterRef("pk")).exclude(batch=batch)
    postings = Posting.objects.filter(
        ~Exists(elsewhere),
        batch_rows__batch=batch,
        batch_rows__made_posting=True,
        stage=Stage.SAVED,
    )
    for relation in Posting._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel) and relation.on_delete is CASCADE:
            model = relation.field.model
            if model not in (Requirement, Condition):
                users = model._default_manager.filter(**{relation.field.name: OuterRef("pk")})
                postings = postings.exclude(Exists(users))
    return postings
