"""Add the most valuable stories under their roles, and put the most relevant bullets first."""

from functools import lru_cache

from django.utils import translation
from django.utils.translation import gettext_lazy as _

from interviews.coverage import skills_shown_in
from interviews.coverage.tongues import language_of
from interviews.cvs.reading.schema import Record
from interviews.tailoring.composing.brief import Brief, Claim, weight_of
from interviews.tailoring.composing.sheet import Action, Line, Sheet, place_of
from interviews.tailoring.models import fingerprint
from skillmemory.language.bullets import cv_line
from skillmemory.language.folding import label_key, mentions
from skillmemory.models import Revision, Setting
from skillmemory.playbooks import STORY_KINDS
from skillmemory.taxonomy.lexicon import Lexicon

STORIES_PER_ROLE = 3

_HEADINGS = {
    Setting.PROJECT: _("Personal projects"),
    Setting.COURSE: _("Courses and studies"),
    "": _("Other experience"),
}


def add_stories(sheet: Sheet) -> None:
    already_there = {label_key(line.original) for line in sheet.lines()}
    for line, told in _stories(sheet.brief):
        section, row = _row_for(sheet, told)
        bullets = row.get("highlights", [])
        is_new = label_key(cv_line(line.original, line.employer)) not in already_there
        has_room = sum(bullet.is_story for bullet in bullets) < STORIES_PER_ROLE
        if (
            is_new
            and has_room
            and sheet.offer(Action.STORY, line.key, line=line, place=place_of(row))
        ):
            row["highlights"] = [*bullets, line]
            if row not in sheet.rows(section):
                sheet.rows(section).append(row)


def order_bullets(sheet: Sheet) -> None:
    for row in sheet.rows_with_bullets():
        own = [line for line in row["highlights"] if not line.is_story]
        for line in own:
            line.worth = worth_of(line.original, sheet.brief)
        is_in_order = own == _by_worth(own)
        subject = fingerprint("\n".join(line.original for line in own))
        if is_in_order or sheet.offer(Action.ORDER, subject, place=place_of(row)):
            row["highlights"] = _by_worth(row["highlights"])


def worth_of(text: str, brief: Brief) -> int:
    """The weight of the job's requirements that a line shows."""
    shown = _skills_shown(text, brief.lexicon)
    return sum(
        weight_of(option)
        for option in brief.wanted
        if option.requirement.skill_id in shown
        or (option.requirement.skill.owner_id and mentions(text, option.requirement.text))
    )


@lru_cache(maxsize=512)
def _skills_shown(text: str, lexicon: Lexicon) -> frozenset[int]:
    return frozenset(concept.id for concept in skills_shown_in(text, lexicon))


def _by_worth(lines: list[Line]) -> list[Line]:
    return sorted(lines, key=lambda line: -line.worth)


def _stories(brief: Brief) -> list[tuple[Line, Revision]]:
    """Each story once, worth all the requirements that it answers, the most valuable first."""
    stories: dict[str, tuple[Line, Revision]] = {}
    for claim in filter(_makes_a_bullet, brief.claims):
        told = claim.answer.latest
        line, _revision = stories.setdefault(claim.story, (_story_line(claim, brief), told))
        line.worth += weight_of(claim.standing)
    return sorted(stories.values(), key=lambda story: -story[0].worth)


def _makes_a_bullet(claim: Claim) -> bool:
    return claim.answer.skill.kind in STORY_KINDS and bool(cv_line(claim.story))


def _story_line(claim: Claim, brief: Brief) -> Line:
    role = claim.answer.latest.role
    return Line(
        claim.story,
        language_of(claim.story, brief.cv_language),
        "work",
        answer=claim.answer,
        is_story=True,
        employer=role.employer_name if role else "",
    )


def _row_for(sheet: Sheet, told: Revision) -> tuple[str, Record]:
    """The story's role and its section. A story with no role on this CV goes among the projects."""
    for (section, index), role in sheet.brief.roles.items():
        if role == told.role:
            return section, sheet.rows(section)[index]
    with translation.override(sheet.brief.language):
        name = str(told.role or _HEADINGS.get(told.setting, _HEADINGS[""]))
    named = (row for row in sheet.rows("projects") if row.get("name") == name)
    return "projects", next(named, {"name": name})
