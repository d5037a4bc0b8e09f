from dataclasses import dataclass
from enum import StrEnum

from django.utils.translation import gettext_lazy as _


class Kind(StrEnum):
    SKILL = "skill"
    NUMBER = "number"
    DATE = "date"
    NAME = "name"
    TITLE = "title"
    VERB = "verb"
    NEGATION = "negation"
    HEDGE = "hedge"


_MESSAGES = {
    Kind.SKILL: _("“%(words)s” is a skill that your own words do not mention."),
    Kind.NUMBER: _("“%(words)s” is a figure that your own words do not give."),
    Kind.DATE: _("“%(words)s” is a date that your own words do not give."),
    Kind.NAME: _("“%(words)s” is a name that your own words do not mention."),
    Kind.TITLE: _("“%(words)s” is a title or rank that your own words do not claim."),
    Kind.VERB: _("“%(words)s” claims more than your own words do."),
    Kind.NEGATION: _("The new wording loses or moves your “%(words)s”."),
    Kind.HEDGE: _("The new wording claims more by leaving out “%(words)s”."),
}


@dataclass(frozen=True)
class Objection:
    """`words` are those that the rewording added or, for a negation or a hedge, left out."""

    kind: Kind
    words: str

    @property
    def message(self) -> str:
        return _MESSAGES[self.kind] % {"words": self.words}
