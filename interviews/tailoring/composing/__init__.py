"""Compose a CV for one job from nothing but the person's own CV and confirmed answers."""

from interviews.tailoring.composing import (
    bullets,
    fitting,
    omitting,
    skills,
    stories,
    unplaced,
    wording,
)
from interviews.tailoring.composing.brief import brief_for
from interviews.tailoring.composing.sheet import Sheet
from interviews.tailoring.models import TailoredCV


def compose(tailored: TailoredCV, rewrite: wording.Rewriter = wording.tidy_stories) -> Sheet:
    sheet = Sheet.start(brief_for(tailored))
    unplaced.drop_catch_all_headings(sheet)
    unplaced.bring_licences_forward(sheet)
    stories.add_stories(sheet)
    bullets.order_bullets(sheet)
    skills.use_postings_words(sheet)
    skills.add_claimed_skills(sheet)
    skills.list_named_skills(sheet)
    skills.order_skills(sheet)
    wording.use_summary(sheet)
    wording.use_own_rewordings(sheet)
    wording.use_proposals(sheet, rewrite)
    wording.translate_names(sheet)
    omitting.omit_unwanted(sheet)
    fitting.fit_to_pages(sheet)
    return sheet
