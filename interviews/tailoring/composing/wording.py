"""Settle how each line reads: as the person reworded it, as a proposal has it, or as it was."""

from collections.abc import Callable, Mapping, Sequence

from interviews.tailoring.claims import check_claims
from interviews.tailoring.composing.brief import Brief, summary_of
from interviews.tailoring.composing.names import level_name
from interviews.tailoring.composing.sheet import Action, Line, Sheet, Wording
from skillmemory.language.bullets import cv_line
from skillmemory.language.tongues import language_of
from skillmemory.language.wrappers import unwrap
from skillmemory.taxonomy.kinds import PRODUCT_KINDS

# The claim check compares every figure with every other, which is slow on a page of them.
_LONGEST_CHECKED = 800

# Proposes new words for any of the bullets, by their keys. Nothing that it says is trusted.
Rewriter = Callable[[Sequence[Line]], Mapping[str, str]]


def tidy_stories(bullets: Sequence[Line]) -> dict[str, str]:
    """A story ends in a full stop only if the CV's own bullets mostly do."""
    own = [line.original.endswith(".") for line in bullets if not line.is_story]
    has_stops = sum(own) * 2 >= len(own)
    lines = {line.key: cv_line(line.original, line.employer) for line in bullets if line.is_story}
    return {key: _ended(text, has_stops=has_stops) for key, text in lines.items()}


def _ended(text: str, *, has_stops: bool) -> str:
    if not has_stops:
        return text.removesuffix(".")
    return f"{text}." if text[-1:].isalnum() else text


def use_summary(sheet: Sheet) -> None:
    brief = sheet.brief
    if typed := brief.choices.summary:
        line = Line(typed, language_of(typed, brief.language), "summary", wording=Wording.TYPED)
        if sheet.offer(Action.SUMMARY, "own", line=line, before=summary_of(brief.cv)):
            sheet.resume.setdefault("basics", {})["summary"] = line


def use_own_rewordings(sheet: Sheet) -> None:
    """An edit in the line's own language stands until it is translated."""
    for line in sheet.lines():
        for language in (sheet.brief.language, line.language):
            if typed := sheet.brief.rewordings.get((line.key, language)):
                line.text, line.language, line.wording = typed, language, Wording.TYPED
                break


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
        if line.is_story or sheet.offer(Action.WORDING, line.id, line=line, before=line.original):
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
        if line.section == "certificates" and _has_one_name(line.original, brief):
            line.language = brief.language
        if line.language != brief.language:
            line.language = language_of(line.text, line.language)


def _has_one_name(text: str, brief: Brief) -> bool:
    """Any other certificate is the person's to translate: its counterpart abroad may differ."""
    found = brief.lexicon.find(text)
    return found is not None and found.concept.name("en") == found.concept.name("es")


def _translate_name(line: Line, brief: Brief) -> None:
    found = brief.lexicon.find(line.original)
    if found is None or unwrap(line.original).text != line.original:
        return
    names = {name.text for name in found.concept.names if name.language == brief.language}
    has_one_name = found.concept.name("en") == found.concept.name("es")
    stays = line.original in names or (found.concept.kind in PRODUCT_KINDS and has_one_name)
    name = line.original if stays else found.concept.name(brief.language)
    if not check_claims(line.original, name, brief.lexicon):
        line.text, line.language = name, brief.language


def _translate_fluency(language: Line, fluency: Line, brief: Brief) -> None:
    """Only a bare level: "B2, Cambridge First" says more than the taxonomy can translate."""
    found = brief.lexicon.find(f"{language.original} {fluency.original}")
    if fluency.language == brief.language or not found or not found.level:
        return
    if fluency.original.casefold() == level_name(found.level, fluency.language).casefold():
        fluency.text, fluency.language = level_name(found.level, brief.language), brief.language
