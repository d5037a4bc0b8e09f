"""The lists of skills, languages and certificates: complete, in the posting's words, best first."""

from django.utils import translation
from django.utils.translation import gettext as _

from interviews.coverage.tongues import language_of
from interviews.cvs.reading.schema import Record
from interviews.gaps import Standing, Status
from interviews.tailoring.claims import check_claims
from interviews.tailoring.composing.brief import Brief, Claim, weight_of
from interviews.tailoring.composing.bullets import worth_of
from interviews.tailoring.composing.sheet import Action, Line, Sheet, Wording
from skillmemory.language.folding import label_key, mentions
from skillmemory.language.levels import Level, rank
from skillmemory.language.phrases import starts_with_verb
from skillmemory.language.wrappers import unwrap
from skillmemory.playbooks import STORY_KINDS
from skillmemory.taxonomy.kinds import PRODUCT_KINDS, Kind
from skillmemory.taxonomy.mentions import find_mentions


def use_postings_words(sheet: Sheet) -> None:
    """An employer's search finds "payroll", not its synonyms."""
    brief = sheet.brief
    wanted = {option.requirement.skill_id: option for option in brief.wanted}
    for line in _listed(sheet, "skills"):
        found = brief.lexicon.find(line.original)
        is_bare_name = unwrap(line.original).text == line.original
        if not found or found.concept.id not in wanted or not is_bare_name:
            continue
        name = _name_of(wanted[found.concept.id], brief)
        if mentions(line.original, name) or check_claims(line.original, name, brief.lexicon):
            continue
        proposal = Line(line.original, brief.language, "skills", name)
        if sheet.offer(Action.WORDING, line.key, line=proposal, before=line.original):
            line.text, line.language, line.wording = name, brief.language, Wording.PROPOSED


def add_claimed_skills(sheet: Sheet) -> None:
    for claim in sheet.brief.claims:
        if claim.answer.skill.kind == Kind.LANGUAGE:
            _add_language(sheet, claim)
        elif not _is_listed(sheet, claim.standing):
            section = "certificates" if claim.answer.skill.kind == Kind.LICENCE else "skills"
            _add(sheet, claim, section, "name", "level")


def list_named_skills(sheet: Sheet) -> None:
    """A wanted skill that only a bullet names also belongs in the list, where a recruiter looks."""
    brief = sheet.brief
    for option in brief.wanted:
        skill, evidence = option.requirement.skill, option.evidence
        if option.status != Status.COVERED or not evidence or skill.kind not in STORY_KINDS:
            continue
        language = language_of(evidence.line, brief.cv_language)
        for mention in find_mentions(evidence.line, language, brief.lexicon):
            if mention.concept.id == skill.pk and not _is_listed(sheet, option):
                own_words, name = (
                    evidence.line[mention.start : mention.end],
                    _name_of(option, brief),
                )
                line = Line(name, brief.language, "work", worth=weight_of(option))
                is_honest = not check_claims(own_words, name, brief.lexicon)
                if is_honest and sheet.offer(Action.SKILL, line.key, line=line):
                    _append(sheet, "skills", {"name": line})
                break


def order_skills(sheet: Sheet) -> None:
    rows = sheet.rows("skills")
    for line in _listed(sheet, "skills"):
        line.worth = line.worth or worth_of(line.original, sheet.brief)
    ordered = sorted(map(_with_best_first, rows), key=lambda row: -_row_worth(row))
    if ordered != rows and sheet.offer(Action.ORDER, "skills"):
        rows[:] = ordered


def level_name(level: str, language: str) -> str:
    with translation.override(language):
        return str(Level(level).label)


def _add_language(sheet: Sheet, claim: Claim) -> None:
    brief, level = sheet.brief, claim.answer.latest.level
    for row in sheet.rows("languages"):
        name, fluency = (
            row[part].original if part in row else "" for part in ("language", "fluency")
        )
        if _names(name, claim.standing, brief):
            stated = brief.lexicon.find(f"{name} {fluency}")
            # A level in words that cannot be compared is the person's own, and stays.
            if stated and rank(stated.level) < rank(level):
                line = _claimed_line(claim, level_name(level, brief.language), "languages", brief)
                if sheet.offer(
                    Action.LEVEL, claim.answer.pk, line=line, before=fluency, place=name
                ):
                    row["fluency"] = line
            return
    _add(sheet, claim, "languages", "language", "fluency")


def _add(sheet: Sheet, claim: Claim, section: str, name_field: str, level_field: str) -> None:
    """The level printed is the one that the person gave, never the one that the job wants."""
    brief, level = sheet.brief, claim.answer.latest.level
    line = _claimed_line(claim, _name_of(claim.standing, brief), section, brief)
    if claim.answer.skill.owner_id:
        line.language = brief.fit.posting.language
    if sheet.offer(Action.SKILL, claim.answer.pk, line=line):
        rated = {level_field: level_name(level, brief.language)} if level else {}
        _append(sheet, section, {name_field: line, **rated})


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
    line.text += f" ({row['level']})" if "level" in row else ""
    rows[0]["keywords"].append(line)


def _claimed_line(claim: Claim, text: str, section: str, brief: Brief) -> Line:
    return Line(text, brief.language, section, answer=claim.answer, worth=weight_of(claim.standing))


def _name_of(standing: Standing, brief: Brief) -> str:
    """The posting's own label where it reads as a name, or else the taxonomy's."""
    wanted = standing.requirement
    name = wanted.skill.name_in(brief.language)
    concept, label = brief.lexicon.by_label(label_key(wanted.text)) or (None, None)
    is_usable = (
        label
        and concept
        and not label.is_everyday
        and concept.id == wanted.skill_id
        and brief.fit.posting.language == brief.language
        and not starts_with_verb(label.text, brief.language)
    )
    if label and is_usable:
        name = label.text
    keeps_case = wanted.skill.kind in PRODUCT_KINDS or not name.split()[0].islower()
    return name if keeps_case else name[0].upper() + name[1:]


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
