from datetime import timedelta

from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404
from django.utils import timezone

from accounts.models import User
from exchange.importing.models import Upload

LIFETIME = timedelta(days=1)


def expired() -> Q:
    """What was confirmed is saved first, however long the worker was away."""
    return Q(created_at__lt=timezone.now() - LIFETIME) & ~Q(status=Upload.Status.SAVING)


def uploads_of(owner: User) -> QuerySet[Upload]:
    return Upload.objects.filter(~expired(), owner=owner).defer("archive").order_by("-pk")


def own_upload(owner: User, upload_id: int) -> Upload:
    return get_object_or_404(uploads_of(owner), pk=upload_id)
