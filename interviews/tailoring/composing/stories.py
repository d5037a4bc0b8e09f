"""Add the most valuable stories, each under the role where it happened."""

from django.utils import translation
from django.utils.translation import gettext_lazy as _

from interviews.cvs.reading.schema import Record
from interviews.tailoring.composing.brief import Brief, Claim, weight_of
from interviews.tailoring.composing.sheet import Action, Line, Sheet, StoryGroup, place_of
from interviews.tailoring.rendering.layout import ACHIEVEMENTS, OTHER_EXPERIENCE
from skillmemory.language.bullets import cv_line, employer_as_named
from skillmemory.language.folding import label_key
from skillmemory.language.tongues import language_of
from skillmemory.models import Role, Setting
from skillmemory.playbooks import STORY_KINDS
from skillmemory.procedures.choices import Stories

STORIES_PER_ROLE = 3
STORIES_APART = 6

_HEADINGS = {
    Setting.PROJECT.value: _("Personal projects"),
    Setting.COURSE.value: _("Courses and studies"),
}


def add_stories(sheet: Sheet) -> None:
    brief = sheet.brief
    already_there = {label_key(line.original) for line in sheet.lines()}
    stories, placing = _most_valuable_first(brief), brief.preferences.stories
    if stories:
        sheet.shaped_by.add("stories")
    if placing == Stories.NONE:
        return
    is_apart = placing == Stories.APART
    for claim, worth in stories:
        role = _role_of(claim, brief)
        line = _story_line(claim, role, worth, brief)
        row = _group(ACHIEVEMENTS, sheet) if is_apart else _row_for(role, claim, sheet)
        bullets = row.get("highlights", [])
        is_new = label_key(cv_line(line.original, line.employer)) not in already_there
        room = STORIES_APART if is_apart else STORIES_PER_ROLE
        has_room = sum(bullet.is_story for bullet in bullets) < room
        if not (is_new and has_room):
            continue
        if sheet.offer(Action.STORY, line.id, line=line, place=place_of(row)):
            row["highlights"] = [*bullets, line]


def _most_valuable_first(brief: Brief) -> list[tuple[Claim, int]]:
    """Each story once, worth all the requirements that it answers."""
    by_story: dict[str, list[Claim]] = {}
    for claim in filter(_makes_a_bullet, brief.claims):
        by_story.setdefault(claim.story, []).append(claim)
    stories = [
        (max(claims, key=_says_where), sum(weight_of(claim.standing) for claim in claims))
        for claims in by_story.values()
    ]
    return sorted(stories, key=lambda story: -story[1])


def _makes_a_bullet(claim: Claim) -> bool:
    return claim.answer.skill.kind in STORY_KINDS and bool(cv_line(claim.story))


def _says_where(claim: Claim) -> bool:
    return bool(claim.answer.latest.role or claim.answer.latest.setting in _HEADINGS)


def _role_of(claim: Claim, brief: Brief) -> Role | None:
    """The role that the person chose, or else the only one whose employer the story names."""
    if _says_where(claim):
        return claim.answer.latest.role
    roles = set(brief.roles.values())
    named = [role for role in roles if employer_as_named(claim.story, role.employer_name)]
    return named[0] if len(named) == 1 else None


def _story_line(claim: Claim, role: Role | None, worth: int, brief: Brief) -> Line:
    employer = role.employer_name if role else ""
    return Line(
        claim.story,
        language_of(claim.story, brief.cv_language),
        "work",
        answer=claim.answer,
        is_story=True,
        employer=employer_as_named(claim.story, employer) or employer,
        worth=worth,
    )


def _row_of(role: Role | None, sheet: Sheet) -> Record | None:
    places = (place for place, held in sheet.brief.roles.items() if held == role)
    return next((sheet.rows(section)[index] for section, index in places), None)


def _row_for(role: Role | None, claim: Claim, sheet: Sheet) -> Record:
    heading = role or _HEADINGS.get(claim.answer.latest.setting, OTHER_EXPERIENCE)
    return _row_of(role, sheet) or _group(heading, sheet)


def _group(heading: object, sheet: Sheet) -> Record:
    with translation.override(sheet.brief.language):
        name = str(heading)
    projects = sheet.rows("projects")
    if not any(row.get("name") == name for row in projects):
        projects.append(StoryGroup(name=name, highlights=[]))
    return next(row for row in projects if row.get("name") == name)
