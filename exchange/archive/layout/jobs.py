"""Jobs, with what was tailored, sent and noted for each, and the uploads that brought them."""

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from exchange.archive import completing, shapes
from exchange.archive.kinds import Kind, Nesting, both_texts, either, fields, never
from exchange.archive.values import (
    Attachment,
    Ref,
    SkillRef,
    UndoneChanges,
    Value,
)
from interviews.batches.models import Batch, BatchRow
from interviews.postings.facts.details import LONGEST_DETAIL, NAMES
from interviews.postings.models import MAX_POSTING_LENGTH, Condition, Posting, Requirement, Stage
from interviews.tailoring import models as tailoring
from interviews.tailoring.rendering import Format
from interviews.tracking.models import DATE_FIELDS, Application

_DATES = (*DATE_FIELDS.values(), "next_step_on")
_DETAILS = Value(shapes.record(**dict.fromkeys(NAMES, shapes.text(LONGEST_DETAIL))))


REQUIREMENT = Kind(
    "requirement",
    Requirement,
    fields(
        "text quote start end importance level group is_aside is_added is_dismissed rejected_line",
        skill=SkillRef(),
        skill_before_rulings=SkillRef(column="matched_skill"),
    ),
    via="posting",
    same="text",
    merging={"is_added": either, "is_dismissed": either, "rejected_line": either},
    joins_existing=lambda row: row["is_added"],
)
CONDITION = Kind(
    "condition",
    Condition,
    fields("text quote start end importance kind minimum or_equivalent is_dismissed"),
    via="posting",
    same="kind text",
    merging={"is_dismissed": either},
    joins_existing=never,
)
SENT_REVISION = Kind(
    "sent revision",
    tailoring.SentCV.revisions.through,
    fields(revision=Ref(to="revision")),
    via="sentcv",
    nesting=Nesting.BARE,
)
SENT_CV = Kind(
    "sent cv",
    tailoring.SentCV,
    fields(
        "is_delivered created_at",
        format=Value(shapes.one_of([format.value for format in Format])),
        filename=Value(shapes.file_name),
        file=Attachment(column="content", folder="jobs/sent", filename="filename"),
        fingerprint="digest",
    ),
    via="tailored",
    parts={"revisions": SENT_REVISION},
    has_id=True,
    label=_("Sent CVs"),
    same="digest format",
    merging={"is_delivered": either},
)
SUGGESTION = Kind(
    "suggestion",
    tailoring.Proposal,
    fields("purpose language state text basis", line="original", revision=Ref(to="revision")),
    via="tailored",
    complete=completing.suggestion,
    same="original language",
    joins_existing=never,
)
TAILORING = Kind(
    "tailoring",
    tailoring.TailoredCV,
    fields(
        "language paper pages summary",
        left_to_preferences=Value(
            shapes.list_of(shapes.one_of(tailoring.OPTIONS)), column="unchosen"
        ),
        undone=UndoneChanges(),
    ),
    via="posting",
    nesting=Nesting.ONE,
    parts={"sent": SENT_CV, "suggestions": SUGGESTION},
    label=_("Tailored CVs"),
    merging={"summary": both_texts, "undone": either},
)
APPLICATION = Kind(
    "application",
    Application,
    fields(f"notes {' '.join(_DATES)}", sent_cv=Ref(to="sent cv")),
    via="posting",
    nesting=Nesting.ONE,
    label=_("Tracker notes and dates"),
    merging={"notes": both_texts, "sent_cv_id": either} | dict.fromkeys(_DATES, either),
)
JOB = Kind(
    "job",
    Posting,
    fields(
        "title company language stage status problem is_partial is_edited is_sample created_at",
        url=Value(shapes.link),
        # Cleaning a posting can lengthen it a little.
        text=Value(shapes.text(2 * MAX_POSTING_LENGTH)),
        fingerprint=Value(shapes.fingerprint, column="digest"),
        former_fingerprints=Value(
            shapes.list_of(shapes.matching("[0-9a-f]{1,64}")), column="former_marks"
        ),
        is_text_edited=Value(),
        details=_DETAILS,
        read_by=Value(),
    ),
    file="jobs/jobs",
    parts={
        "requirements": REQUIREMENT,
        "conditions": CONDITION,
        "tailoring": TAILORING,
        "application": APPLICATION,
    },
    has_id=True,
    label=_("Jobs"),
    complete=completing.job,
    same="digest is_sample",
    once_was=lambda row: ({"digest": mark} for mark in row["former_marks"]),
    outgrows=lambda imported, here: (
        (here["is_partial"] or not here["text"]) and len(imported["text"]) > len(here["text"])
    ),
    is_unique=True,
    merging={"stage": lambda here, imported: imported if here == Stage.SAVED else here},
)
UPLOAD = Kind(
    "upload",
    Batch,
    fields("name file_count language created_at"),
    file="jobs/uploads",
    only=Q(is_discarded=False),
    has_id=True,
    label=_("Uploads"),
    same="created_at name",
)
UPLOAD_ROW = Kind(
    "upload row",
    BatchRow,
    fields(
        "source title company url text status reason",
        upload=Ref(to="upload", column="batch"),
        job=Ref(to="job", column="posting"),
        details=_DETAILS,
        made_job="made_posting",
    ),
    file="jobs/upload-rows",
    via="batch__owner",
    only=Q(file=None, batch__is_discarded=False),
    same="batch_id source",
)
