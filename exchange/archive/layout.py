"""Version 1 of the export: every kind of record, in the order in which they are restored.

The names of kinds, files and fields are a promise. When a column is renamed, point its field at
the new one; when one is added, give it a default. `exempt` lists what is left out.
"""

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from exchange.archive import completing, shapes
from exchange.archive.kinds import Kind, Nesting, both_texts, either, fields, never
from exchange.archive.values import (
    Attachment,
    Flag,
    LastQuestion,
    Occasion,
    Ref,
    SkillRef,
    UndoneChanges,
    Value,
)
from interviews import models as interviews
from interviews.batches.models import Batch, BatchRow
from interviews.cvs.models import CV, Upload
from interviews.interviewer.models import Allowance, Call
from interviews.postings.models import MAX_POSTING_LENGTH, Condition, Posting, Requirement, Stage
from interviews.tailoring import models as tailoring
from interviews.tailoring.rendering import Format
from interviews.tracking.models import DATE_FIELDS, Application
from skillmemory import models as memory
from skillmemory.graph import models as graph
from skillmemory.inbox import models as inbox
from skillmemory.language.folding import label_key
from skillmemory.taxonomy.models import Correction, Label, Skill

_NAME = Value(shapes.name)
_STORY = Value(shapes.text(memory.MAX_ANSWER_LENGTH))
_DATES = (*DATE_FIELDS.values(), "next_step_on")

# Semantic memory

OWN_SKILL = Kind(
    "own skill",
    Skill,
    fields(
        "kind field", name_en=_NAME, name_es=_NAME, awaits_matching=Flag(column="placeholder_key")
    ),
    file="semantic/own-skills",
    has_id=True,
    complete=completing.own_skill,
    same=lambda row: (label_key(row["name_en"]), bool(row["placeholder_key"])),
)
# Never stored as it is: `skills` finds what stands for each on this server.
SHARED_SKILL = Kind(
    "shared skill",
    Skill,
    fields("slug kind field", name_en=_NAME, name_es=_NAME),
    file="semantic/shared-skills",
)
WORDING = Kind(
    "wording",
    Label,
    fields("text language", skill=SkillRef()),
    file="semantic/wordings",
    complete=completing.wording,
    same=lambda row: (label_key(row["text"]), row["language"]),
    is_unique=True,
)
RULING = Kind(
    "ruling",
    Correction,
    fields(
        "is_same created_at",
        wording=Value(shapes.text(500), column="key"),
        instead_of=SkillRef(),
        skill=SkillRef(),
    ),
    file="semantic/rulings",
    same="instead_of_id key",
    is_unique=True,
)
EMPLOYER = Kind(
    "employer",
    memory.Employer,
    fields(name=_NAME),
    file="semantic/employers",
    has_id=True,
    complete=completing.employer,
    same=lambda row: label_key(row["name"]),
    is_unique=True,
)
ROLE = Kind(
    "role",
    memory.Role,
    fields(
        "title is_sample",
        employer=Ref(to="employer"),
        start=Value(shapes.month),
        end=Value(shapes.month),
    ),
    file="semantic/roles",
    has_id=True,
    label=_("Roles"),
    same=lambda row: (
        row["employer_id"],
        label_key(row["title"]),
        row["start"][:4],
        row["is_sample"],
    ),
)
REVISION = Kind(
    "revision",
    memory.Revision,
    fields(
        "stance level language setting origin proposed_by created_at",
        text=_STORY,
        role=Ref(to="role"),
        higher_level="ceiling",
        higher_level_stance="ceiling_stance",
        higher_level_text=Value(_STORY.shape, column="ceiling_text"),
    ),
    via="answer",
    has_id=True,
    label=_("Versions of answers"),
    complete=completing.revision,
    same="created_at text stance",
)
ANSWER = Kind(
    "answer",
    memory.Answer,
    fields(
        "usage_count is_sample created_at updated_at",
        wording=_NAME,
        skill=SkillRef(),
        superseded_by=Ref(to="answer", is_late=True),
        started_from=Ref(to="answer", is_late=True),
    ),
    file="semantic/answers",
    parts={"revisions": REVISION},
    has_id=True,
    label=_("Answers"),
    complete=completing.answer,
    same="created_at wording is_sample",
    merging={"usage_count": max, "updated_at": max},
)
LINK = Kind(
    "link",
    graph.Link,
    fields(
        "basis level", revision=Ref(to="revision"), skill=SkillRef(), employer=Ref(to="employer")
    ),
    file="semantic/links",
    via="revision__answer__owner",
    same="revision_id skill_id employer_id",
    is_unique=True,
)
NOTICE = Kind(
    "notice",
    graph.Notice,
    fields(
        "kind response responded_at created_at",
        revision=Ref(to="revision"),
        story=Ref(to="revision"),
    ),
    file="semantic/notices",
    same="revision_id story_id",
    is_unique=True,
    merging={"response": either, "responded_at": either},
)
CONDITION_REPLY = Kind(
    "condition reply",
    interviews.ConditionReply,
    fields("subject minimum is_met is_sample created_at"),
    file="semantic/condition-replies",
    label=_("Replies about degrees and experience"),
    same="subject minimum is_sample",
)

# CVs

ORIGINAL = Kind(
    "original",
    Upload,
    fields(file=Attachment(column="content", folder="cvs/originals", filename="cv__filename")),
    via="cv",
    nesting=Nesting.ONE,
)
CV_ROLE = Kind(
    "cv role",
    CV.roles.through,
    fields(role=Ref(to="role")),
    via="cv",
    nesting=Nesting.BARE,
)
OWN_CV = Kind(
    "cv",
    CV,
    fields(
        "name is_current is_sample created_at updated_at text",
        filename=Value(shapes.one_line),
        resume=Value(shapes.resume),
        earlier_resume=Value(shapes.resume),
    ),
    file="cvs/cvs",
    parts={"original": ORIGINAL, "roles": CV_ROLE},
    label=_("CVs"),
    same="text resume filename is_sample",
)

# Jobs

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
    fields("text quote start end importance kind minimum or_equivalent"),
    via="posting",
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
        made_job="made_posting",
    ),
    file="jobs/upload-rows",
    via="batch__owner",
    only=Q(file=None, batch__is_discarded=False),
    same="batch_id source",
)

# Working memory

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

# Episodic memory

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

# Procedural memory, besides the preferences

REWORDING = Kind(
    "rewording",
    tailoring.Rewording,
    fields("language text", line="original", answer=Ref(to="answer")),
    file="procedural/rewordings",
    label=_("Reworded lines"),
    same="original language",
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

FILES = (
    *(OWN_SKILL, SHARED_SKILL, WORDING, RULING, EMPLOYER, ROLE),
    *(ANSWER, LINK, NOTICE, CONDITION_REPLY),
    *(OWN_CV, JOB, UPLOAD, UPLOAD_ROW),
    *(INTERVIEW, EPISODE, NOTE, PROPOSAL, MODEL_CALL, REWORDING, MODEL_CONSENT),
)
# Every kind, with the way from its rows to their owner.
OWNER_PATHS = {kind: path for top in FILES for kind, path in top.walk()}
