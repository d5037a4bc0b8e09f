"""Semantic memory: skills, roles, answers and what links them."""

from django.utils.translation import gettext_lazy as _

from exchange.archive import completing, shapes
from exchange.archive.kinds import Kind, either, fields
from exchange.archive.values import Flag, Ref, SkillRef, Value
from interviews import models as interviews
from skillmemory import models as memory
from skillmemory.graph import models as graph
from skillmemory.language.folding import label_key
from skillmemory.taxonomy.models import Correction, Label, Skill

_NAME = Value(shapes.name)
_STORY = Value(shapes.text(memory.MAX_ANSWER_LENGTH))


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
        "is_same is_sample created_at",
        wording=Value(shapes.text(500), column="key"),
        instead_of=SkillRef(),
        skill=SkillRef(),
    ),
    file="semantic/rulings",
    same="instead_of_id key is_sample",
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
EXEMPTION = Kind(
    "exemption",
    memory.Exemption,
    fields(answer=Ref(to="answer"), skill=SkillRef()),
    file="semantic/exemptions",
    via="answer__owner",
    same="answer_id skill_id",
    is_unique=True,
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
LINE_RULING = Kind(
    "line ruling",
    interviews.LineRuling,
    fields("wording level line shows is_sample created_at", skill=SkillRef()),
    file="semantic/line-rulings",
    label=_("What you said of lines in your CV"),
    same="skill_id line is_sample",
    is_unique=True,
)
CONDITION_REPLY = Kind(
    "condition reply",
    interviews.ConditionReply,
    fields("subject minimum is_met is_sample created_at"),
    file="semantic/condition-replies",
    label=_("Replies about conditions"),
    same="subject minimum is_sample",
)
