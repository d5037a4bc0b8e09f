"""Read the graph: each story, with the skills, role and employers that it links."""

from collections import defaultdict
from dataclasses import dataclass

from accounts.models import User
from skillmemory.graph.models import Basis, Link
from skillmemory.models import Answer, Employer, Revision, Role, Stance
from skillmemory.recall import current_answers
from skillmemory.taxonomy.models import Skill


@dataclass(frozen=True)
class Story:
    """Every link from here cites `revision`."""

    answer: Answer
    also_shows: list[Skill]
    employers: list[Employer]

    @property
    def revision(self) -> Revision:
        return self.answer.latest

    @property
    def skill(self) -> Skill:
        return self.answer.skill

    @property
    def role(self) -> Role | None:
        return self.revision.role


def stories_in_graph(owner: User, *, is_sample: bool = False) -> list[Story]:
    """The current stories, newest first. A story's own skill and role need no worker to show."""
    told = current_answers(owner).filter(is_sample=is_sample, current__stance=Stance.YES)
    answers = list(told.exclude(current__text="").order_by("-updated_at", "-pk"))
    links = defaultdict(list)
    cited = Link.objects.filter(revision__in=[answer.latest for answer in answers])
    # What a skill implies is the taxonomy's news, and would crowd out the person's.
    cited = cited.exclude(basis=Basis.IMPLIED)
    for link in cited.select_related("skill", "employer").defer("skill__vector"):
        links[link.revision_id].append(link)
    return [_story(answer, links[answer.latest.pk]) for answer in answers]


def _story(answer: Answer, links: list[Link]) -> Story:
    role = answer.latest.role
    employers = [role.employer if role else None, *(link.employer for link in links)]
    return Story(
        answer,
        also_shows=[link.skill for link in links if link.skill and link.skill != answer.skill],
        employers=list(dict.fromkeys(filter(None, employers))),
    )
