"""Settle how each line reads: as the person reworded it, as a proposal has it, or as it was."""

from collections.abc import Callable, Mapping, Sequence

from interviews.coverage.tongues import language_of
from interviews.tailoring.claims import check_claims
from interviews.tailoring.composing.brief import Brief
from interviews.tailoring.composing.sheet import Action, Line, Sheet, Wording
from interviews.tailoring.composing.skills import level_name
from skillmemory.language.bullets import cv_line
from skillmemory.language.levels import CEFR_LEVELS
from skillmemory.language.wrappers import unwrap
from skillmemory.taxonomy.kinds import PRODUCT_KINDS

# The claim check compares every figure with every other, which is slow on a page of them.
_LONGEST_CHECKED = 800

# Proposes new words for any of the bullets, by their keys. Nothing that it says is trusted.
Rewriter = Callable[[Sequence[Line]], Mapping[str, str]]


def tidy_stories(bullets: Sequence[Line]) -> dict[str, str]:
    """A story ends in a full stop only if the CV's own bullets mostly do."""
    own = [line.original.endswith(".") for line in bullets if not line.is_story]
    has_no_stops = sum(own) * 2 < len(own)
    lines = {line.key: cv_line(line.original, line.employer) for line in bullets if line.is_story}
    return {key: text.removesuffix(".") if has_no_stops else text for key, text in lines.items()}


def use_summary(sheet: Sheet) -> None:
    brief = sheet.brief
    if typed := brief.choices.summary:
        basics = sheet.resume.setdefault("basics", {})
        line = Line(typed, brief.language, "basics", wording=Wording.TYPED)
        if sheet.offer(
            Action.SUMMARY,
            "own",
            line=line,
            before=brief.cv.resume.get("basics", {}).get("summary", ""),
        ):
            basics["summary"] = line


def use_own_rewordings(sheet: Sheet) -> None:
    for line in sheet.lines():
        if typed := sheet.brief.rewordings.get(line.key):
            line.text, line.language, line.wording = typed, sheet.brief.language, Wording.TYPED


def use_proposals(sheet: Sheet, rewrite: Rewriter) -> None:
    bullets = [line for row in sheet.rows_with_bullets() for line in row["highlights"]]
    untouched = [
        line
        for line in bullets
        if line.wording == Wording.ORIGINAL and len(line.original) <= _LONGEST_CHECKED
    ]
    proposals = rewrite(untouched)
    for line in untouched:
        proposal = proposals.get(line.key) or line.original
        if proposal == line.original or check_claims(line.original, proposal, sheet.brief.lexicon):
            continue
        # A story's line is shown, and can be edited, with the change that adds it.
        if line.is_story or sheet.offer(Action.WORDING, line.key, line=line, before=line.original):
            line.text, line.wording = proposal, Wording.PROPOSED


def translate_names(sheet: Sheet) -> None:
    """The taxonomy knows skills and languages by both names. Prose is left for the person."""
    brief = sheet.brief
    for row in sheet.rows("languages"):
        if isinstance(row.get("fluency"), Line) and "language" in row:
            _translate_fluency(row["language"], row["fluency"], brief)
    for line in sheet.lines():
        if line.language != brief.language and line.section in ("skills", "languages"):
            _translate_name(line, brief)
        if (
            line.language != brief.language
            and language_of(line.text, line.language) == brief.language
        ):
            line.language = brief.language


def _translate_name(line: Line, brief: Brief) -> None:
    found = brief.lexicon.find(line.original)
    if found is None or unwrap(line.original).text != line.original:
        return
    names = {name.text for name in found.concept.names if name.language == brief.language}
    is_proper_name = found.concept.kind in PRODUCT_KINDS and found.concept.name(
        "en"
    ) == found.concept.name("es")
    name = (
        line.original
        if is_proper_name or line.original in names
        else found.concept.name(brief.language)
    )
    if not check_claims(line.original, name, brief.lexicon):
        line.text, line.language = name, brief.language


def _translate_fluency(language: Line, fluency: Line, brief: Brief) -> None:
    found = brief.lexicon.find(f"{language.original} {fluency.original}")
    if fluency.language != brief.language and found and found.level:
        is_code = found.level in CEFR_LEVELS
        if (
            is_code
            or fluency.original.casefold() == level_name(found.level, fluency.language).casefold()
        ):
            fluency.text, fluency.language = level_name(found.level, brief.language), brief.language
