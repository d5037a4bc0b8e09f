from django.utils.translation import gettext_lazy as _

from accounts.refusals import Refusal
from interviews.documents.errors import Problem

_UNSUPPORTED = _(
    "This kind of file cannot be imported. Use a Skill Memory export, a CSV or Excel table, "
    "Mem0’s JSON, or the single-user version’s database."
)
_MESSAGES = {
    Problem.EMPTY: _("This database has no “skill_memory” table of skills and answers."),
    Problem.CORRUPT: _("This file is damaged or incomplete. Save or export it again."),
    Problem.PASSWORD: _("This file is protected by a password. Use a copy without one."),
    Problem.TOO_LARGE: _("This file is too large to import. Split it into smaller files."),
    Problem.TOO_SLOW: _("This file took too long to read. Save it as CSV or text instead."),
}


def refusal_for(problem: Problem) -> Refusal:
    return Refusal(_MESSAGES.get(problem, _UNSUPPORTED))
