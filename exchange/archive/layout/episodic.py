"""Episodic memory: the timeline, and requests to a language model."""

from django.utils.translation import gettext_lazy as _

from exchange.archive import shapes
from exchange.archive.kinds import Kind, Nesting, fields, never
from exchange.archive.values import Occasion, Ref, Value
from interviews.interviewer.models import Call
from skillmemory import models as memory
from skillmemory.graph import models as graph

OUTCOME = Kind(
    "outcome",
    graph.Outcome,
    fields("event", revision=Ref(to="revision")),
    via="summary",
    same="revision_id",
    joins_existing=never,
)
SUMMARY = Kind(
    "summary",
    graph.Summary,
    fields("questions is_finished ended_at"),
    via="episode",
    nesting=Nesting.ONE,
    parts={"outcomes": OUTCOME},
)
EPISODE = Kind(
    "episode",
    memory.Episode,
    fields(
        "event title text proposed_by is_sample created_at",
        occasion=Occasion(),
        revision=Ref(to="revision"),
        jobs=Value(shapes.job_names),
    ),
    file="episodic/episodes",
    parts={"summary": SUMMARY},
    has_id=True,
    label=_("Timeline entries"),
    same="created_at event revision_id",
)
MODEL_CALL = Kind(
    "model call",
    Call,
    fields("purpose outcome created_at instructions material reply"),
    file="episodic/model-calls",
    label=_("Requests to a language model"),
    same="created_at purpose",
)
