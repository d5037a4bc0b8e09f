"""Version 1 of the export: every kind of record, in the order in which they are restored.

The names of kinds, files and fields are a promise. When a column is renamed, point its field at
the new one; when one is added, give it a default. `exempt` lists what is left out.
"""

from exchange.archive.layout.cvs import CV_ROLE, ORIGINAL, OWN_CV
from exchange.archive.layout.episodic import EPISODE, MODEL_CALL, OUTCOME, SUMMARY
from exchange.archive.layout.jobs import (
    APPLICATION,
    CONDITION,
    JOB,
    REQUIREMENT,
    SENT_CV,
    SENT_REVISION,
    SUGGESTION,
    TAILORING,
    UPLOAD,
    UPLOAD_ROW,
)
from exchange.archive.layout.procedural import MODEL_CONSENT, REWORDING
from exchange.archive.layout.semantic import (
    ANSWER,
    CONDITION_REPLY,
    EMPLOYER,
    EXEMPTION,
    LINE_RULING,
    LINK,
    NOTICE,
    OWN_SKILL,
    REVISION,
    ROLE,
    RULING,
    SHARED_SKILL,
    WORDING,
)
from exchange.archive.layout.working import (
    DRAFT,
    FOLLOW_UP,
    INTERVIEW,
    INTERVIEW_JOB,
    MODEL_WORDING,
    NOTE,
    PROPOSAL,
    QUESTION,
    TURN,
)

__all__ = [
    "ANSWER",
    "APPLICATION",
    "CONDITION",
    "CONDITION_REPLY",
    "CV_ROLE",
    "DRAFT",
    "EMPLOYER",
    "EPISODE",
    "EXEMPTION",
    "FILES",
    "FOLLOW_UP",
    "INTERVIEW",
    "INTERVIEW_JOB",
    "JOB",
    "LINE_RULING",
    "LINK",
    "MODEL_CALL",
    "MODEL_CONSENT",
    "MODEL_WORDING",
    "NOTE",
    "NOTICE",
    "ORIGINAL",
    "OUTCOME",
    "OWNER_PATHS",
    "OWN_CV",
    "OWN_SKILL",
    "PROPOSAL",
    "QUESTION",
    "REQUIREMENT",
    "REVISION",
    "REWORDING",
    "ROLE",
    "RULING",
    "SENT_CV",
    "SENT_REVISION",
    "SHARED_SKILL",
    "SUGGESTION",
    "SUMMARY",
    "TAILORING",
    "TURN",
    "UPLOAD",
    "UPLOAD_ROW",
    "WORDING",
]

FILES = (
    *(OWN_SKILL, SHARED_SKILL, WORDING, RULING, EMPLOYER, ROLE),
    *(ANSWER, LINK, NOTICE, CONDITION_REPLY),
    *(EXEMPTION, LINE_RULING),
    *(OWN_CV, JOB, UPLOAD, UPLOAD_ROW),
    *(INTERVIEW, EPISODE, NOTE, PROPOSAL, MODEL_CALL, REWORDING, MODEL_CONSENT),
)
# Every kind, with the way from its rows to their owner.
OWNER_PATHS = {kind: path for top in FILES for kind, path in top.walk()}
