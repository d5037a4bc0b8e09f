"""Take back an upload: remove the jobs that it added and that the person has not touched."""

from django.db import transaction
from django.db.models import CASCADE, Exists, ManyToOneRel, OuterRef, Q, QuerySet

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
        made = batch.rows.filter(made_posting=True).values("posting")
        BatchRow.objects.filter(posting__in=made).update(made_posting=True)
        Batch.objects.filter(pk=batch.pk).delete()
        drop_unused_skills(batch.owner)


def _untouched(batch: Batch) -> QuerySet[Posting]:
    """Nothing but its analysis hangs on it: no edit, interview, CV, note or other upload."""
    elsewhere = BatchRow.objects.filter(posting=OuterRef("pk")).exclude(batch=batch)
    corrected = Requirement.objects.filter(
        Q(is_added=True) | Q(is_dismissed=True) | ~Q(rejected_line=""), posting=OuterRef("pk")
    )
    postings = Posting.objects.filter(
        ~Exists(elsewhere),
        ~Exists(corrected),
        pk__in=batch.rows.filter(made_posting=True).values("posting"),
        stage=Stage.SAVED,
        is_edited=False,
    )
    for relation in Posting._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel) and relation.on_delete is CASCADE:
            model = relation.field.model
            if model not in (Requirement, Condition):
                users = model._default_manager.filter(**{relation.field.name: OuterRef("pk")})
                postings = postings.exclude(Exists(users))
    return postings
