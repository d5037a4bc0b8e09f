"""Cut the fewest bullets that make the CV fit its pages."""

from bisect import bisect_left

from interviews.tailoring.composing.sheet import Action, Line, Sheet, change_key, place_of
from interviews.tailoring.composing.unplaced import unplaced_lines
from interviews.tailoring.rendering import page_count


def fit_to_pages(sheet: Sheet) -> None:
    limit = sheet.brief.pages
    sheet.page_count = _pages(sheet, [])
    if sheet.page_count <= limit:
        return
    put_back = [c.line for c in sheet.changes if c.action == Action.OMIT and c.is_undone]
    candidates = [line for line in _first_to_go(sheet) if line not in put_back]
    restored = [
        line for line in candidates if change_key(Action.CUT, line.id) in sheet.brief.choices.undone
    ]
    cuttable = [line for line in candidates if line not in restored]
    counts = range(len(cuttable) + 1)
    needed = bisect_left(counts, True, key=lambda count: _pages(sheet, cuttable[:count]) <= limit)
    # If no amount of cutting is enough, a whole CV is better than a gutted one that is still long.
    cut = cuttable[:needed] if needed in counts else []
    lists = [(place_of(row), row["highlights"]) for row in sheet.rows_with_bullets()]
    for place, lines in [*lists, ("", unplaced_lines(sheet))]:
        for line in [line for line in lines if line in (*cut, *restored)]:
            if sheet.offer(Action.CUT, line.id, line=line, place=place):
                lines.remove(line)
    sheet.page_count = _pages(sheet, [])


def _first_to_go(sheet: Sheet) -> list[Line]:
    """A story never pushes out a line of a CV that fitted, and never an achievement of any CV."""
    rows = [row["highlights"] for row in sheet.rows_with_bullets()]
    stories = sorted((line for row in rows for line in row if line.is_story), key=_worth)
    # Each role keeps its best line, and the oldest roles lose theirs first.
    own = [line for row in rows for line in [line for line in row if not line.is_story][1:]][::-1]
    routine = [*unplaced_lines(sheet)[::-1], *(line for line in own if not _is_achievement(line))]
    achievements = sorted(filter(_is_achievement, own), key=_worth)
    if _pages(sheet, stories) <= sheet.brief.pages:
        return [*stories, *routine, *achievements]
    return [*routine, *stories, *achievements]


def _is_achievement(line: Line) -> bool:
    return line.worth > 0 or any(map(str.isdigit, line.original))


def _worth(line: Line) -> int:
    return line.worth


def _pages(sheet: Sheet, without: list[Line]) -> int:
    brief = sheet.brief
    return page_count(sheet.plain(frozenset(without)), brief.language, brief.paper, brief.style)
