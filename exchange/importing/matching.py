"""Find each row's skill, and create none."""

from collections import defaultdict

from exchange.importing.models import Row, Upload
from exchange.interop.reading.stances import suggest_stance
from interviews.coverage.telling import skills_in_story
from skillmemory.graph.models import Basis
from skillmemory.language.tongues import language_of
from skillmemory.models import Origin, Revision, Stance
from skillmemory.taxonomy.identity import Identifier
from skillmemory.taxonomy.kinds import PRODUCT_KINDS, LinkType
from skillmemory.taxonomy.lexicon import Lexicon
from skillmemory.taxonomy.mentions import Mention, find_mentions


def match(row: Row, identifier: Identifier, *, suggesting: bool) -> None:
    if suggesting and not row.wording:
        row.wording = suggest_skill(row.text, identifier.lexicon)
        row.is_skill_suggested = bool(row.wording)
        if row.is_stance_suggested:
            row.stance = suggest_stance(row.text, row.wording)
    found = identifier.find(row.wording) if row.wording else None
    row.skill_id, is_new = found.skill_id if found else None, not row.is_matched
    row.is_matched = True
    is_guessed_yes = is_new and row.is_stance_suggested and row.stance == Stance.YES
    if is_guessed_yes and _claims_another(row, identifier.lexicon):
        row.stance = ""


def _claims_another(row: Row, lexicon: Lexicon) -> bool:
    """True of "Built dashboards in Power BI" under Tableau, and of a skill that is only named."""
    if (skill := lexicon.concepts.get(row.skill_id or 0)) is None:
        return False
    shown = {found.skill_id: found.basis for found in skills_in_story(row.text, lexicon, {})}
    if row.is_skill_suggested:
        return shown.get(skill.id) != Basis.CLAIMED
    if skill.id in shown or skill.kind not in PRODUCT_KINDS:
        return False
    families = set(lexicon.linked(skill, LinkType.BROADER))
    others = (lexicon.concepts[skill_id] for skill_id in shown)
    return any(families.intersection(lexicon.linked(each, LinkType.BROADER)) for each in others)


def filed_elsewhere(upload: Upload) -> dict[int, str]:
    """By row id, the skill that an earlier import of its text was corrected to.

    One story may answer several skills, so a skill that the file itself gives it does not count.
    """
    rows = upload.rows.exclude(text="").only("text", "skill", "upload")
    revisions = Revision.objects.filter(
        answer__owner=upload.owner_id, origin=Origin.IMPORT, text__in=rows.values("text")
    )
    stored: dict[str, dict[int | None, str]] = defaultdict(dict)
    for text, skill_id, wording in revisions.values_list(
        "text", "answer__skill", "answer__wording"
    ):
        stored[text][skill_id] = wording
    unmatched = [row for row in rows if row.skill_id not in stored[row.text]]
    for row in rows:
        stored[row.text].pop(row.skill_id, None)
    return {row.pk: stored[row.text].popitem()[1] for row in unmatched if stored[row.text]}


def suggest_skill(text: str, lexicon: Lexicon) -> str:
    """The first product that the text names, or else its first skill."""
    language = language_of(text)
    named = [m for m in find_mentions(text, language, lexicon) if _is_meant(m, text)]
    named.sort(key=lambda mention: mention.concept.kind not in PRODUCT_KINDS)
    return named[0].concept.name(language) if named else ""


def _is_meant(mention: Mention, text: str) -> bool:
    """An everyday word is a skill when it has a capital in mid-sentence: "knows Excel"."""
    return not mention.name.is_everyday or (mention.start > 0 and text[mention.start].isupper())
