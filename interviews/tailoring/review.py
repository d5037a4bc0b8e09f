"""What the person should know about a composed CV before they send it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from interviews.cvs.outline import Outline
from interviews.gaps import Coverage, Need, Status
from interviews.postings.extraction.findings import Importance
from interviews.tailoring.composing.names import has_a_name
from interviews.tailoring.composing.omitting import Unwanted
from interviews.tailoring.composing.sheet import Action, Change, Line, Sheet, StoryGroup
from interviews.tailoring.composing.unplaced import is_catch_all_heading, unplaced_lines
from interviews.tailoring.models import Concern
from interviews.tailoring.rendering import unprintable
from interviews.tailoring.rendering.layout import laid_out
from skillmemory.language.bullets import cv_line, employer_as_named
from skillmemory.language.folding import mentions
from skillmemory.procedures.preferences import describe

LONG_LINE = 260


@dataclass(frozen=True)
class Problem:
    message: str
    fix_url: str
    concern: Concern = Concern.INCOMPLETE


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
        return [
            *self._missing_from_cv(),
            *self._rough_edges(),
            *self._stray_employers(),
            *self._nameless_skills(),
            *self._unwanted_words(),
            *self._open_gaps(),
        ]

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
        return set(self._unwanted.found_in("\n".join(_texts_in(self.sheet.plain()))))

    def _unwanted_words(self) -> Iterator[Problem]:
        for word in sorted(self._still_printed):
            message = _("“%(word)s” is still printed: in a title, a name or a line that you chose.")
            yield Problem(message % {"word": word}, "#preferences", Concern.UNWANTED)

    def _coverage(self, is_shown: Callable[[Need], bool]) -> Coverage:
        needs = self.sheet.brief.fit.needs
        return Coverage(
            Counter(need.status if is_shown(need) else Status.DECLINED for need in needs)
        )

    def _missing_from_cv(self) -> Iterator[Problem]:
        resume, my_cv = self.sheet.brief.cv.resume, reverse("my_cv")
        basics, unplaced = resume.get("basics", {}), resume.get("meta", {}).get("unplaced", [])
        for is_there, message in (
            (basics.get("name"), _("Your name is missing.")),
            (basics.get("email"), _("There is no e-mail address.")),
            (basics.get("phone"), _("There is no phone number.")),
            (resume.get("work") or resume.get("education"), _("It lists no job and no education.")),
            (all("startDate" in row for row in resume.get("work", ())), _("A job has no dates.")),
            (
                not unplaced_lines(self.sheet) or is_catch_all_heading(unplaced[0]),
                _("Some text is in no section, so it is printed at the end."),
            ),
        ):
            if not is_there:
                yield Problem(message, my_cv)
        if lost := unprintable(self.sheet.plain()):
            message = _("The PDF cannot show these characters: %(characters)s")
            yield Problem(
                message % {"characters": " ".join(sorted(lost)[:12])}, my_cv, Concern.UNPRINTABLE
            )

    def _rough_edges(self) -> Iterator[Problem]:
        if count := len(self.untranslated):
            message = ngettext(
                "%(count)d line is still in the other language.",
                "%(count)d lines are still in the other language.",
                count,
            )
            yield Problem(message % {"count": count}, "#translations", Concern.UNTRANSLATED)
        if any(line.is_story and len(line.text) > LONG_LINE for line in self.lines):
            yield Problem(
                _("A story is long for a CV line. Shorten it."), "#changes", Concern.LONG_STORY
            )
        if self.sheet.page_count > self.sheet.brief.pages:
            message = _("It does not fit, so it runs to %(count)d pages.")
            yield Problem(message % {"count": self.sheet.page_count}, "#options", Concern.TOO_LONG)

    def _stray_employers(self) -> Iterator[Problem]:
        """A story written for another application, or put under the wrong role."""
        brief = self.sheet.brief
        posting = brief.fit.posting
        worked_at = {role.employer_name for role in brief.roles.values()}
        alike = posting.owner.postings.filter(is_sample=posting.is_sample)
        applied_to = set(alike.values_list("company", flat=True)) - worked_at - {posting.company}
        for line in self.lines:
            if not (line.is_story and line.answer):
                continue
            own = {name for name in worked_at | applied_to if mentions(name, line.employer)}
            named = {name for name in applied_to if mentions(line.text, name)}
            if line.employer:
                named |= {name for name in worked_at if employer_as_named(line.text, name)}
            for name in sorted(named - own):
                message = _("A story names another employer, %(name)s. Check that it belongs here.")
                url = reverse("skill", args=[line.answer.pk])
                yield Problem(message % {"name": name}, url, Concern.EMPLOYER)

    def _nameless_skills(self) -> Iterator[Problem]:
        brief = self.sheet.brief
        for claim in brief.claims:
            is_shown = cv_line(claim.story) or claim.standing.status == Status.COVERED
            if not is_shown and not has_a_name(claim.standing, brief):
                message = _("“%(name)s” is left out: it needs a story to read well on a CV.")
                url = reverse("skill", args=[claim.answer.pk])
                yield Problem(message % {"name": claim.answer.wording}, url, Concern.LEFT_OUT)

    def _open_gaps(self) -> Iterator[Problem]:
        fit = self.sheet.brief.fit
        job = reverse("job", args=[fit.posting.pk])
        if not fit.needs:
            yield Problem(
                _("No requirements were found, so nothing is tailored."), job, Concern.UNTAILORED
            )
        required = (n for n in fit.needs if n.best.requirement.importance == Importance.REQUIRED)
        if count := sum(need.status == Status.GAP for need in required):
            message = ngettext(
                "%(count)d required skill is not answered yet.",
                "%(count)d required skills are not answered yet.",
                count,
            )
            yield Problem(message % {"count": count}, job, Concern.OPEN_GAPS)


def _distinct(lines: Iterable[Line]) -> list[Line]:
    first: dict[str, Line] = {}
    for line in lines:
        first.setdefault(line.key, line)
    return list(first.values())


def _texts_in(value: object) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts_in(item)
    else:
        yield str(value)
