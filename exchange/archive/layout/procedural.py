"""Procedural memory, besides the preferences."""

from django.utils.translation import gettext_lazy as _

from exchange.archive.kinds import Kind, both_texts, either, fields
from exchange.archive.values import Ref
from interviews.interviewer.models import Allowance
from interviews.tailoring import models as tailoring

REWORDING = Kind(
    "rewording",
    tailoring.Rewording,
    fields("language text is_sample", line="original", answer=Ref(to="answer")),
    file="procedural/rewordings",
    label=_("Reworded lines"),
    same="original language is_sample",
    is_unique=True,
    merging={"text": both_texts},
)
MODEL_CONSENT = Kind(
    "model consent",
    Allowance,
    fields("is_opted_out"),
    file="procedural/model-consent",
    is_unique=True,
    merging={"is_opted_out": either},
)
