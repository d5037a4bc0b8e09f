"""The lists of skills, languages and certificates: complete, in the posting's words, best first."""

from django.utils import translation
from django.utils.translation import gettext as _

from interviews.cvs.reading.schema import Record
from interviews.gaps import Standing, Status
from interviews.postings.extraction.findings import WEIGHTS
from interviews.tailoring.claims import check_claims
from interviews.tailoring.composing.brief import Brief, Claim, weight_of
from interviews.tailoring.composing.bullets import worth_of
from interviews.tailoring.composing.names import has_a_name, level_name, name_of
from interviews.tailoring.composing.sheet import Action, Line, Sheet, Wording
from skillmemory.language.folding import mentions
from skillmemory.language.levels import rank
from skillmemory.language.tongues import language_of
from skillmemory.language.wrappers import unwrap
from skillmemory.models import Stance
from skillmemory.playbooks import STORY_KINDS
from skillmemory.taxonomy.kinds import Kind
from skillmemory.taxonomy.mentions import find_mentions

# Anyone can list teamwork, so a recruiter reads the skills of the trade first.
_WORTH_OF_A_SOFT_SKILL = min(WEIGHTS.values())


def use_postings_words(sheet: Sheet) -> None:
    """An employer's search finds "payroll", not its synonyms."""
    brief = sheet.brief
    wanted = {option.requirement.skill_id: option for option in brief.wanted}
    for line in _listed(sheet, "skills"):
        found = brief.lexicon.find(line.original)
        is_bare_name = unwrap(line.original).text == line.original
        if not found or found.concept.id not in wanted or not is_bare_name:
            continue
        name = name_of(wanted[found.concept.id], brief)
        if mentions(line.original, name) or check_claims(line.original, name, brief.lexicon):
            continue
        proposal = Line(line.original, brief.language, "skills", name)
        if sheet.offer(Action.WORDING, line.id, line=proposal, before=line.original):
            line.text, line.language, line.wording = name, brief.language, Wording.PROPOSED


def add_claimed_skills(sheet: Sheet) -> None:
    for claim in sorted(sheet.brief.claims, key=_is_soft):
        if claim.answer.skill.kind == Kind.LANGUAGE:
            _add_language(sheet, claim)
        elif _is_listed(sheet, claim.standing):
            _raise_listed_level(sheet, claim)
        elif has_a_name(claim.standing, sheet.brief):
            section = "certificates" if claim.answer.skill.kind == Kind.LICENCE else "skills"
            _add(sheet, claim, section, "name", "level")


def list_named_skills(sheet: Sheet) -> None:
    """A wanted skill that only a bullet names also belongs in the list, where a recruiter looks."""
    brief = sheet.brief
    for option in brief.wanted:
        is_claimed_or_denied = option.answer and (
            option.stance or option.answer.latest.stance == Stance.YES
        )
        if is_claimed_or_denied or _is_listed(sheet, option) or not _is_named_in_cv(option, brief):
            continue
        section = _section_of_evidence(option, sheet)
        line = Line(name_of(option, brief), brief.language, section, worth=weight_of(option))
        if sheet.offer(Action.SKILL, option.requirement.skill_id, line=line):
            _append(sheet, "skills", {"name": line})


def order_skills(sheet: Sheet) -> None:
    rows = sheet.rows("skills")
    for line in _listed(sheet, "skills"):
        line.worth = line.worth or worth_of(line.original, sheet.brief)
    ordered = sorted(map(_with_best_first, rows), key=lambda row: -_row_worth(row))
    if ordered != rows and sheet.offer(Action.ORDER, "skills"):
        rows[:] = ordered


def _is_soft(claim: Claim) -> bool:
    return claim.answer.skill.kind == Kind.INTERPERSONAL


def _is_named_in_cv(option: Standing, brief: Brief) -> bool:
    skill, evidence = option.requirement.skill, option.evidence
    if option.status != Status.COVERED or not evidence or skill.kind not in STORY_KINDS:
        return False
    text, name = evidence.line, name_of(option, brief)
    return any(
        not check_claims(text[mention.start : mention.end], name, brief.lexicon)
        for mention in find_mentions(text, language_of(text, brief.cv_language), brief.lexicon)
        if mention.concept.id == skill.pk
    )


def _section_of_evidence(option: Standing, sheet: Sheet) -> str:
    quoted = option.evidence.line if option.evidence else ""
    own = (line for line in sheet.lines() if not line.answer)
    holding = (line for line in own if quoted in line.original or line.original in quoted)
    return next((line.section for line in holding), "work")


def _raise_listed_level(sheet: Sheet, claim: Claim) -> None:
    """The CV says "basic Excel", and the person has since said yes to a higher level."""
    brief, level = sheet.brief, claim.answer.latest.level
    for row in sheet.rows("skills"):
        for listed in _items(row):
            stated = brief.lexicon.find(listed.original)
            is_same = stated and stated.concept.id == claim.answer.skill_id
            if not (stated and is_same and "level" not in row and rank(stated.level) < rank(level)):
                continue
            text = f"{name_of(claim.standing, brief)} ({level_name(level, brief.language)})"
            line = _claimed_line(claim, text, "skills", brief)
            if sheet.offer(Action.LEVEL, claim.answer.skill_id, line=line, before=listed.text):
                _replace_item(row, listed, line)
            return


def _replace_item(row: Record, old: Line, new: Line) -> None:
    if row.get("keywords"):
        row["keywords"] = [new if line is old else line for line in row["keywords"]]
    else:
        row["name"] = new


def _add_language(sheet: Sheet, claim: Claim) -> None:
    named = (row for row in sheet.rows("languages") if "language" in row)
    for row in named:
        if _names(row["language"].original, claim.standing, sheet.brief):
            _raise_fluency(sheet, claim, row)
            return
    _add(sheet, claim, "languages", "language", "fluency")


def _raise_fluency(sheet: Sheet, claim: Claim, row: Record) -> None:
    brief, level = sheet.brief, claim.answer.latest.level
    name, fluency = row["language"].original, row["fluency"].original if "fluency" in row else ""
    stated = brief.lexicon.find(f"{name} {fluency}")
    # A level in words that cannot be compared is the person's own, and stays.
    if stated and (stated.level or not fluency) and rank(stated.level) < rank(level):
        line = _claimed_line(claim, level_name(level, brief.language), "languages", brief)
        if sheet.offer(Action.LEVEL, claim.answer.skill_id, line=line, before=fluency, place=name):
            row["fluency"], row["language"].answer = line, claim.answer


def _add(sheet: Sheet, claim: Claim, section: str, name_field: str, level_field: str) -> None:
    """The level printed is the one that the person gave, never the one that the job wants."""
    brief, level = sheet.brief, claim.answer.latest.level
    line = _claimed_line(claim, name_of(claim.standing, brief), section, brief)
    if _is_soft(claim):
        line.worth = _WORTH_OF_A_SOFT_SKILL
    if claim.answer.skill.owner_id:
        line.language = brief.fit.posting.language
    if sheet.offer(Action.SKILL, claim.answer.skill_id, line=line):
        row = {name_field: line}
        if level:
            row[level_field] = _claimed_line(
                claim, level_name(level, brief.language), section, brief
            )
        _append(sheet, section, row)


def _append(sheet: Sheet, section: str, row: Record) -> None:
    """Where the skills are all in named groups, the added ones get a group too."""
    rows = sheet.rows(section)
    if section != "skills" or not rows or not all("keywords" in other for other in rows):
        rows.append(row)
        return
    with translation.override(sheet.brief.language):
        heading = _("Key skills")
    if rows[0].get("name") != heading:
        rows.insert(0, {"name": heading, "keywords": []})
    line = row["name"]
    if "level" in row:
        # Part of the original, so that a translation never outlives the level that it states.
        line.original = line.text = f"{line.text} ({row['level'].text})"
    rows[0]["keywords"].append(line)


def _claimed_line(claim: Claim, text: str, section: str, brief: Brief) -> Line:
    return Line(text, brief.language, section, answer=claim.answer, worth=weight_of(claim.standing))


def _is_listed(sheet: Sheet, wanted: Standing) -> bool:
    certificates = (row.get("name", "") for row in sheet.brief.cv.resume.get("certificates", ()))
    names = [*(line.original for line in _listed(sheet, "skills")), *certificates]
    return any(_names(name, wanted, sheet.brief) for name in names)


def _names(text: str, wanted: Standing, brief: Brief) -> bool:
    found = brief.lexicon.find(text)
    if found:
        return found.concept.id == wanted.requirement.skill_id
    return mentions(text, wanted.requirement.text)


def _listed(sheet: Sheet, section: str) -> list[Line]:
    """The items of a list. A row with keywords is a heading over them."""
    return [line for row in sheet.rows(section) for line in _items(row)]


def _items(row: Record) -> list[Line]:
    return row.get("keywords") or ([row["name"]] if "name" in row else [])


def _with_best_first(row: Record) -> Record:
    if "keywords" not in row:
        return row
    return row | {"keywords": sorted(row["keywords"], key=lambda line: -line.worth)}


def _row_worth(row: Record) -> int:
    return sum(line.worth for line in _items(row))
