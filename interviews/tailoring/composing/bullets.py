"""Put the most relevant bullets first."""

from interviews.coverage import skill_ids_shown
from interviews.tailoring.composing.brief import Brief, weight_of
from interviews.tailoring.composing.sheet import Action, Line, Sheet, place_of
from skillmemory.language.folding import mentions


def order_bullets(sheet: Sheet) -> None:
    for row in sheet.rows_with_bullets():
        own = [line for line in row["highlights"] if not line.is_story]
        for line in own:
            line.worth = worth_of(line.original, sheet.brief)
        is_in_order = own == _by_worth(own)
        if is_in_order or sheet.offer(Action.ORDER, own[0].id, place=place_of(row)):
            row["highlights"] = _by_worth(row["highlights"])


def worth_of(text: str, brief: Brief) -> int:
    """The weight of the job's requirements that a line shows."""
    shown = skill_ids_shown(brief.lexicon, text)
    return sum(
        weight_of(option)
        for option in brief.wanted
        if option.requirement.skill_id in shown
        or (option.requirement.skill.owner_id and mentions(text, option.requirement.text))
    )


def _by_worth(lines: list[Line]) -> list[Line]:
    return sorted(lines, key=lambda line: -line.worth)
