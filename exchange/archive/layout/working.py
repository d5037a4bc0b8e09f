"""Working memory: interviews, drafts, and what assistants have left."""

from django.utils.translation import gettext_lazy as _

from exchange.archive import completing, shapes
from exchange.archive.kinds import Kind, Nesting, both_texts, either, fields, never
from exchange.archive.values import LastQuestion, Ref, SkillRef, Value
from interviews import models as interviews
from skillmemory.inbox import models as inbox

DRAFT = Kind(
    "draft",
    interviews.Draft,
    fields(
        "text stance level setting displaced_text met_conflict updated_at",
        role=Ref(to="role"),
        based_on=Ref(to="revision", column="base"),
        started_from=Ref(to="answer"),
    ),
    via="question",
    nesting=Nesting.ONE,
    label=_("Drafts"),
    joins_existing=completing.is_not_overtaken,
    merging={"text": both_texts, "displaced_text": both_texts},
)
FOLLOW_UP = Kind(
    "follow-up",
    interviews.FollowUp,
    fields(
        "lack is_open text displaced_text updated_at",
        asked=Value(shapes.by_language, column="texts"),
        revision=Ref(to="revision"),
        model_wording="proposal",
        model_language="language",
    ),
    via="question",
    nesting=Nesting.ONE,
    label=_("Follow-up questions"),
    merging={"text": both_texts, "displaced_text": both_texts},
)
TURN = Kind(
    "turn",
    interviews.Turn,
    fields("taken_at", revision=Ref(to="revision")),
    via="question",
    nesting=Nesting.ONE,
    joins_existing=never,
)
MODEL_WORDING = Kind(
    "model wording",
    interviews.TailoredQuestion,
    fields("language replaces", text="proposal"),
    via="question",
    nesting=Nesting.ONE,
    joins_existing=never,
)
QUESTION = Kind(
    "question",
    interviews.Question,
    fields(
        "wording level state story chosen_at is_reopened job_only_text",
        skill=SkillRef(),
        asked=Value(shapes.by_language, column="texts"),
        job_only_started_from=Ref(to="answer"),
    ),
    via="interview",
    parts={
        "draft": DRAFT,
        "follow_up": FOLLOW_UP,
        "just_answered": TURN,
        "model_wording": MODEL_WORDING,
    },
    has_id=True,
    same="skill_id",
    is_unique=True,
    merging={"job_only_text": both_texts},
)
INTERVIEW_JOB = Kind(
    "interview job",
    interviews.Interview.postings.through,
    fields(job=Ref(to="job", column="posting")),
    via="interview",
    nesting=Nesting.BARE,
)
INTERVIEW = Kind(
    "interview",
    interviews.Interview,
    fields(
        "status is_sample created_at finished_at visited_at",
        open_pages=Value(shapes.matching(r"([a-z]+=\d+&?)*"), column="place"),
        last_question=LastQuestion(column="anchor", is_late=True),
    ),
    file="working/interviews",
    parts={"jobs": INTERVIEW_JOB, "questions": QUESTION},
    has_id=True,
    label=_("Interviews"),
    same="created_at is_sample",
)
NOTE = Kind(
    "note",
    inbox.WorkingNote,
    fields("task source text created_at"),
    file="working/notes",
    label=_("Assistants’ notes"),
    same="created_at task text",
)
PROPOSAL = Kind(
    "proposal",
    inbox.Proposal,
    fields(
        "kind source subject text stance level status created_at decided_at",
        revision=Ref(to="revision"),
        episode=Ref(to="episode"),
        fingerprint=Value(shapes.fingerprint, column="digest"),
    ),
    file="working/proposals",
    label=_("Proposals"),
    same="digest",
    is_unique=True,
    # A decision made in either place stands, and takes the text with it.
    merging={
        "status": lambda here, imported: imported if here == "pending" else here,
        "text": lambda here, imported: imported and here,
    }
    | dict.fromkeys(("decided_at", "revision_id", "episode_id"), either),
)
