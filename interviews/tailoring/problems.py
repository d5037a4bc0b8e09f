"""What is wrong with a composed CV, and where to put it right."""

from collections.abc import Iterable, Iterator, Sized
from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from interviews.gaps import Fit, Status
from interviews.postings.extraction.findings import Importance
from interviews.tailoring.composing.brief import Brief
from interviews.tailoring.composing.names import has_a_name
from interviews.tailoring.composing.sheet import Sheet
from interviews.tailoring.composing.unplaced import is_catch_all_heading, unplaced_lines
from interviews.tailoring.models import Concern
from interviews.tailoring.rendering import unprintable
from interviews.unsaved import unsaved_for
from skillmemory.language.bullets import cv_line, employer_as_named
from skillmemory.language.folding import mentions

LONG_LINE = 260


@dataclass(frozen=True)
class Problem:
    message: str
    fix_url: str
    concern: Concern = Concern.INCOMPLETE


def find_problems(sheet: Sheet, untranslated: Sized, still_printed: Iterable[str]) -> list[Problem]:
    return [
        *_missing_from_cv(sheet),
        *_rough_edges(sheet, untranslated),
        *_stray_employers(sheet),
        *_nameless_skills(sheet.brief),
        *_unwanted_words(still_printed),
        *_open_gaps(sheet.brief.fit),
        *_unconfirmed(sheet.brief.fit),
        *_unsaved_answers(sheet.brief.fit),
    ]


def _missing_from_cv(sheet: Sheet) -> Iterator[Problem]:
    resume, my_cv = sheet.brief.cv.resume, reverse("my_cv")
    basics, unplaced = resume.get("basics", {}), resume.get("meta", {}).get("unplaced", [])
    for is_there, message in (
        (basics.get("name"), _("Your name is missing.")),
        (basics.get("email"), _("There is no e-mail address.")),
        (basics.get("phone"), _("There is no phone number.")),
        (resume.get("work") or resume.get("education"), _("It lists no job and no education.")),
        (all("startDate" in row for row in resume.get("work", ())), _("A job has no dates.")),
        (
            not unplaced_lines(sheet) or is_catch_all_heading(unplaced[0]),
            _("Some text is in no section, so it is printed at the end."),
        ),
    ):
        if not is_there:
            yield Problem(message, my_cv)
    if lost := unprintable(sheet.plain()):
        message = _("The PDF cannot show these characters: %(characters)s")
        yield Problem(
            message % {"characters": " ".join(sorted(lost)[:12])}, my_cv, Concern.UNPRINTABLE
        )


def _rough_edges(sheet: Sheet, untranslated: Sized) -> Iterator[Problem]:
    if count := len(untranslated):
        message = ngettext(
            "%(count)d line is still in the other language.",
            "%(count)d lines are still in the other language.",
            count,
        )
        yield Problem(message % {"count": count}, "#translations", Concern.UNTRANSLATED)
    if any(line.is_story and len(line.text) > LONG_LINE for line in sheet.lines()):
        yield Problem(
            _("A story is long for a CV line. Shorten it."), "#changes", Concern.LONG_STORY
        )
    if sheet.page_count > sheet.brief.pages:
        message = _("It does not fit, so it runs to %(count)d pages.")
        yield Problem(message % {"count": sheet.page_count}, "#options", Concern.TOO_LONG)


def _stray_employers(sheet: Sheet) -> Iterator[Problem]:
    """A story written for another application, or put under the wrong role."""
    brief = sheet.brief
    posting = brief.fit.posting
    worked_at = {role.employer_name for role in brief.roles.values()}
    alike = posting.owner.postings.filter(is_sample=posting.is_sample)
    applied_to = set(alike.values_list("company", flat=True)) - worked_at - {posting.company}
    for line in sheet.lines():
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


def _nameless_skills(brief: Brief) -> Iterator[Problem]:
    for claim in brief.claims:
        is_shown = cv_line(claim.story) or claim.standing.status == Status.COVERED
        if not is_shown and not has_a_name(claim.standing, brief):
            message = _("“%(name)s” is left out: it needs a story to read well on a CV.")
            url = reverse("skill", args=[claim.answer.pk])
            yield Problem(message % {"name": claim.answer.wording}, url, Concern.LEFT_OUT)


def _open_gaps(fit: Fit) -> Iterator[Problem]:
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


def _unconfirmed(fit: Fit) -> Iterator[Problem]:
    names = [n.best.name for n in fit.needs if n.status == Status.REMEMBERED and n.best.carried]
    if names:
        message = _("Left out until you confirm it in the interview: %(skills)s.")
        job = reverse("job", args=[fit.posting.pk])
        yield Problem(message % {"skills": ", ".join(names)}, job, Concern.OPEN_GAPS)


def _unsaved_answers(fit: Fit) -> Iterator[Problem]:
    for each in unsaved_for([fit.posting]):
        message = _("What you typed about %(skill)s is not saved, so it is left out.")
        yield Problem(message % {"skill": each.question.skill.name}, each.url, Concern.UNSAVED)


def _unwanted_words(still_printed: Iterable[str]) -> Iterator[Problem]:
    for word in sorted(still_printed):
        message = _("“%(word)s” is still printed: in a title, a name or a line that you chose.")
        yield Problem(message % {"word": word}, "#preferences", Concern.UNWANTED)
