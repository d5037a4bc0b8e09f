"""What recall returns."""

from dataclasses import dataclass
from datetime import datetime

from django.db import models
from django.utils.translation import pgettext_lazy

from skillmemory.models import Answer


class Layer(models.TextChoices):
    WORKING = "working", pgettext_lazy("memory layer", "Unconfirmed draft")
    EPISODIC = "episodic", pgettext_lazy("memory layer", "What happened")
    SEMANTIC = "semantic", pgettext_lazy("memory layer", "What you know")
    PROCEDURAL = "procedural", pgettext_lazy("memory layer", "How you like it")


@dataclass(frozen=True)
class Recollection:
    """`source` says where the memory came from, and `reason` why it answers the request."""

    layer: Layer
    text: str
    skill: str
    source: str
    reason: str
    updated_at: datetime
    answer: Answer | None = None
    url: str = ""
