"""Stories told about one skill that speak of another, for which this job still lacks one."""

from dataclasses import dataclass, replace

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.locking import lock_account
from accounts.refusals import Refusal
from interviews.gaps import Standing, Status
from interviews.tailoring.composing.brief import Brief, brief_for
from interviews.tailoring.composing.omitting import Unwanted
from interviews.tailoring.models import TailoredCV
from skillmemory.answers import remember
from skillmemory.episodes import Occasion
from skillmemory.models import Answer, Origin, Stance
from skillmemory.playbooks import STORY_KINDS
from skillmemory.recall import answers_by_skill
from skillmemory.retrieval.stories import stories_for
from skillmemory.statements import Statement


@dataclass(frozen=True)
class Lead:
    standing: Standing
    told: Answer

    @property
    def key(self) -> str:
        """Names the very words that were shown."""
        return f"{self.standing.requirement.pk}:{self.told.current_id}"


def leads_for(brief: Brief) -> list[Lead]:
    """The best story for each requirement that is open or only ticked."""
    posting, unwanted = brief.fit.posting, Unwanted(brief)
    wanted = [
        option
        for need in brief.fit.by_importance
        for option in need.options
        if option.status == need.status
        and _lacks_a_story(option)
        and not unwanted.found_in(option.requirement.text)
    ]
    if not wanted:
        return []
    memory = answers_by_skill(posting.owner, is_sample=posting.is_sample)
    skills = [option.requirement.skill for option in wanted]
    found = stories_for(skills, memory.values())
    best = {skill_id: stories[0].answer for skill_id, stories in found.items()}
    return [Lead(each, told) for each in wanted if (told := best.get(each.requirement.skill_id))]


@transaction.atomic
def use_lead(tailored: TailoredCV, key: str) -> None:
    """The person confirms that the story answers this requirement too."""
    posting = tailored.posting
    lock_account(posting.owner)
    lead = next((lead for lead in leads_for(brief_for(tailored)) if lead.key == key), None)
    if lead is None:
        raise Refusal(_("Nothing was saved, because that story or answer has changed."))
    wanted, ticked = lead.standing.requirement, lead.standing.answer
    level = ticked.latest.level if ticked and lead.standing.stance else wanted.level
    statement = replace(Statement.of(lead.told.latest), level=level)
    jobs = ((posting.heading, posting.company),)
    occasion = Occasion(Origin.INTERVIEW, "", jobs, posting.is_sample)
    answer = remember(posting.owner, wanted.skill_id, wanted.text, statement.below(None), occasion)
    # So that forgetting the first answer offers to forget this copy of its words.
    Answer.objects.filter(pk=answer.pk).update(started_from=lead.told)


def _lacks_a_story(option: Standing) -> bool:
    said = option.answer.latest if option.answer else None
    return (
        option.status in (Status.GAP, Status.REMEMBERED)
        and option.requirement.skill.kind in STORY_KINDS
        and (said is None or (said.stance == Stance.YES and not said.text))
    )
