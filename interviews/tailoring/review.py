"""What the person should know about a composed CV before they send it."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from interviews.cvs.outline import Outline
from interviews.cvs.reading.schema import values_in
from interviews.gaps import Coverage, Need, Status
from interviews.tailoring.composing.omitting import Unwanted
from interviews.tailoring.composing.sheet import Action, Change, Line, Sheet, StoryGroup
from interviews.tailoring.models import Concern
from interviews.tailoring.problems import LONG_LINE as LONG_LINE
from interviews.tailoring.problems import Problem as Problem
from interviews.tailoring.problems import find_problems
from interviews.tailoring.rendering.layout import laid_out
from skillmemory.procedures.preferences import describe


@dataclass
class Review:
    sheet: Sheet

    @cached_property
    def lines(self) -> list[Line]:
        return self.sheet.lines()

    @cached_property
    def outline(self) -> Outline:
        return laid_out(self.sheet.plain(), self.sheet.brief.language, self.sheet.brief.style)

    @property
    def preferences(self) -> list[str]:
        """Those that shaped this CV."""
        brief = self.sheet.brief
        shaping = {*self.sheet.shaped_by, *brief.preferred_options, "dates", "first_sections"}
        return describe(brief.preferences, shaping)

    @property
    def overruled_preferences(self) -> list[str]:
        return describe(self.sheet.brief.preferences, self.sheet.brief.overruled_options)

    @property
    def changes(self) -> list[Change]:
        return sorted(self.sheet.changes, key=lambda change: Action.values.index(change.action))

    @cached_property
    def untranslated(self) -> list[Line]:
        lines = (line for line in self.lines if line.language != self.sheet.brief.language)
        return _distinct(line for line in lines if any(map(str.isalpha, line.text)))

    @property
    def translated(self) -> list[Line]:
        brief = self.sheet.brief
        reworded = (line for line in self.lines if (line.key, brief.language) in brief.rewordings)
        return _distinct(line for line in reworded if not line.is_story)

    @cached_property
    def added_headings(self) -> list[str]:
        return [row["name"] for row in self.sheet.rows("projects") if isinstance(row, StoryGroup)]

    @property
    def before(self) -> Coverage:
        return self._coverage(lambda need: need.status == Status.COVERED)

    @property
    def after(self) -> Coverage:
        printed = {line.answer for line in self.lines if line.answer}
        cuts = (
            change for change in self.sheet.changes if change.action in (Action.CUT, Action.OMIT)
        )
        cut = [change.line.original for change in cuts if change.line and not change.is_undone]

        def is_shown(need: Need) -> bool:
            evidence = need.best.evidence
            if set(self._unwanted.found_in(need.best.requirement.text)) - self._still_printed:
                return False
            if need.status == Status.COVERED and evidence:
                return not any(evidence.line in line for line in cut) or need.best.answer in printed
            return need.status == Status.REMEMBERED and need.best.answer in printed

        return self._coverage(is_shown)

    @cached_property
    def problems(self) -> list[Problem]:
        return find_problems(self.sheet, self.untranslated, self._still_printed)

    @property
    def concerns(self) -> list[Concern]:
        found = {problem.concern for problem in self.problems}
        if self.sheet.brief.fit.posting.language not in ("", self.sheet.brief.language):
            found.add(Concern.LANGUAGE)
        return [concern for concern in Concern if concern in found]

    @property
    def answers_as_text(self) -> str:
        """For pasting into an application form."""
        told = (claim for claim in self.sheet.brief.claims if claim.story)
        return "\n\n".join(f"{claim.standing.name}\n{claim.story}" for claim in told)

    @cached_property
    def _unwanted(self) -> Unwanted:
        return Unwanted(self.sheet.brief)

    @cached_property
    def _still_printed(self) -> set[str]:
        """The words never to print that are in a title, a name or a line chosen for this job."""
        if not self.sheet.brief.preferences.never_print:
            return set()
        return set(self._unwanted.found_in("\n".join(map(str, values_in(self.sheet.plain())))))

    def _coverage(self, is_shown: Callable[[Need], bool]) -> Coverage:
        needs = self.sheet.brief.fit.needs
        return Coverage(
            Counter(need.status if is_shown(need) else Status.DECLINED for need in needs)
        )


def _distinct(lines: Iterable[Line]) -> list[Line]:
    first: dict[str, Line] = {}
    for line in lines:
        first.setdefault(line.key, line)
    return list(first.values())
