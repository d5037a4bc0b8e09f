"""An answer as other systems get it: with a sentence that gives its stance in words.

They retrieve text, and "Docker" beside "maybe next year" would read as a skill.
"""

from dataclasses import dataclass
from datetime import datetime

from django.utils.translation import gettext_lazy as _

from skillmemory.models import Answer, Stance

_SENTENCES = {
    Stance.YES.value: _("I have this skill: %(skill)s."),
    Stance.LEARNING.value: _("I do not have this skill yet, but I am learning it: %(skill)s."),
    Stance.NO.value: _("I do not have this skill: %(skill)s."),
}


@dataclass(frozen=True)
class Claim:
    id: str
    sentence: str
    skill: str
    stance: str
    level: str
    answer: str
    where: str
    usage_count: int
    created_at: datetime
    updated_at: datetime

    @property
    def text(self) -> str:
        return f"{self.sentence} {self.answer}".strip()

    @property
    def details(self) -> dict[str, str | int]:
        return {
            "skill": self.skill,
            "stance": self.stance,
            "level": self.level,
            "where": self.where,
            "usage_count": self.usage_count,
        }


def claim_of(answer: Answer, claim_id: str) -> Claim:
    said, skill = answer.latest, answer.skill.name
    sentences = [_sentence(said.stance, skill, said.get_level_display())]
    if said.ceiling:
        sentences.append(_sentence(said.ceiling_stance, skill, said.get_ceiling_display()))
    return Claim(
        id=claim_id,
        sentence=" ".join(sentences),
        skill=skill,
        stance=said.stance,
        level=said.level,
        answer=said.text,
        where=said.where,
        usage_count=answer.usage_count,
        created_at=answer.created_at,
        updated_at=answer.updated_at,
    )


def _sentence(stance: str, skill: str, level: str) -> str:
    return _SENTENCES[stance] % {"skill": f"{skill} ({level})" if level else skill}
