from django.shortcuts import get_object_or_404

from accounts.models import User
from interviews.batches.models import Batch, BatchFile, BatchRow


def own_batch(owner: User, batch_id: int) -> Batch:
    return get_object_or_404(owner.batches, pk=batch_id)


def own_unclear_file(owner: User, file_id: int) -> BatchFile:
    unclear = BatchFile.objects.filter(holdup__status=BatchRow.Status.NEEDS_COLUMNS)
    return get_object_or_404(unclear, batch__owner=owner, pk=file_id)
