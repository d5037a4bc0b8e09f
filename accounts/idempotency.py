"""Let a client repeat a request that creates something, when it never heard the reply."""

import hashlib
from collections.abc import Callable
from typing import TypeVar

from django.core.cache import cache
from django.db import transaction
from django.db.models import Model, QuerySet
from ninja import Field, Schema

from accounts.locking import lock_account
from accounts.models import User

KEPT_SECONDS = 24 * 3600

M = TypeVar("M", bound=Model)


class Idempotency(Schema):
    key: str = Field(
        "",
        alias="Idempotency-Key",
        description="A header. For a day, a repeat with the same value gets what the first made.",
    )

    def once(self, owner: User, among: QuerySet[M], create: Callable[[], M]) -> M:
        """The cache is a table, so the key and the new row are stored together or not at all."""
        if not self.key:
            return create()
        digest = hashlib.sha256(self.key.encode()).hexdigest()
        # Deleting an account drops the entries that end like this.
        name = f"{among.model._meta.label}:{digest}:user:{owner.pk}"
        with transaction.atomic():
            lock_account(owner)
            if (made := among.filter(pk=cache.get(name)).first()) is None:
                made = create()
                cache.set(name, made.pk, KEPT_SECONDS)
            return made


NO_KEY = Idempotency.model_construct()
