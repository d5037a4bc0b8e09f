"""Find what a story links to: the other skills that it shows and the employers that it names."""

import hashlib
import re
from collections.abc import Iterable
from functools import partial

from accounts.models import User
from interviews.coverage.telling import skills_in_story
from skillmemory.graph.models import Link
from skillmemory.models import Answer, Employer
from skillmemory.taxonomy.identity import Identifier
from skillmemory.taxonomy.lexicon import Lexicon
from skillmemory.taxonomy.models import Correction, Skill


class StoryReader:
    """Looks for the whole taxonomy, and for those of `skills` that it lacks."""

    def __init__(
        self,
        owner: User,
        lexicon: Lexicon,
        skills: Iterable[Skill],
        employers: Iterable[Employer] = (),
        *,
        is_sample: bool = False,
    ) -> None:
        self._owner, self._lexicon, self._is_sample = owner, lexicon, is_sample
        self._identifier = Identifier(owner, lexicon)
        self._employers = {employer.name: employer.pk for employer in employers}
        self._unlisted = {
            name: skill.pk
            for skill in skills
            if skill.pk not in lexicon.concepts
            for name in (skill.name_en, skill.name_es)
        }

    def links_in(self, answer: Answer) -> list[Link]:
        """Unsaved. What the story denies or only wishes for is no link."""
        told = answer.latest
        shown = skills_in_story(told.text, self._lexicon, self._unlisted)
        corrected = partial(self._identifier.corrected, wording="", is_sample=self._is_sample)
        strongest = {corrected(found.skill_id): found for found in shown}
        strongest.pop(answer.skill_id, None)
        employers = [pk for name, pk in self._employers.items() if _names(told.text, name)]
        return [
            *(
                Link(revision=told, skill_id=pk, basis=found.basis, level=found.level)
                for pk, found in strongest.items()
            ),
            *(Link(revision=told, employer_id=pk) for pk in employers),
        ]

    def stamp(self) -> str:
        """Changes with anything that could change the links of an unchanged story."""
        corrections = Correction.objects.filter(
            owner=self._owner, is_same=True, is_sample=self._is_sample
        )
        sought = (
            self._lexicon.version,
            sorted(corrections.values_list("instead_of", "skill")),
            sorted(self._unlisted.items()),
            sorted(self._employers.items()),
        )
        return hashlib.sha256(repr(sought).encode()).hexdigest()


def _names(story: str, employer: str) -> bool:
    """Whoever worked at Target does not name it by hitting a target."""
    uses = re.findall(rf"(?<!\w){re.escape(employer)}(?!\w)", story, re.IGNORECASE)
    return any(use == employer or not use.islower() for use in uses)
