"""The text of a CV that is in no section, which is printed last."""

from django.utils.translation import gettext as _

from interviews.cvs.reading.vocabulary import is_one_of
from interviews.gaps import Status
from interviews.tailoring.composing.sheet import Action, Line, Sheet
from skillmemory.taxonomy.kinds import Kind

_LONGEST_CERTIFICATE = 80


def unplaced_lines(sheet: Sheet) -> list[Line]:
    lines: list[Line] = sheet.resume.get("meta", {}).get("unplaced", [])
    return lines


def is_catch_all_heading(text: str) -> bool:
    return is_one_of("catch_all_headings", text)


def drop_catch_all_headings(sheet: Sheet) -> None:
    lines = unplaced_lines(sheet)
    lines[:] = [line for line in lines if not is_catch_all_heading(line.original)]


def bring_licences_forward(sheet: Sheet) -> None:
    """A recruiter looks for the licence that the job wants among the certificates."""
    evidence = [
        option.evidence.line
        for option in sheet.brief.wanted
        if option.requirement.skill.kind == Kind.LICENCE
        if option.evidence and option.status == Status.COVERED
    ]
    lines = unplaced_lines(sheet)
    for line in [line for line in lines if len(line.original) <= _LONGEST_CERTIFICATE]:
        is_wanted = any(quoted in line.original for quoted in evidence)
        if is_wanted and sheet.offer(Action.ORDER, line.id, line=line, place=_("Certificates")):
            lines.remove(line)
            sheet.rows("certificates").append({"name": line})
