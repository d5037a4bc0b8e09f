"""The one guard on any wording that the person did not type.

It works from word lists, and errs towards objecting: a refused rewording costs only polish.
"""

import re

from skillmemory.language.folding import words
from skillmemory.language.tongues import language_of
from skillmemory.taxonomy.lexicon import Lexicon

from .amounts import new_figures
from .caveats import added_claims, changed_negations, lost_hedges
from .figures import figures_in
from .names import new_names
from .objections import Kind, Objection
from .skills import has_version, new_skills, skills_in
from .titles import new_titles, titles_in
from .verbs import made_from_used, stronger_verbs
from .wording import Wording

__all__ = ["Kind", "Objection", "check_claims"]

_DIGIT = re.compile(r"\d")


def check_claims(original: str, rewritten: str, lexicon: Lexicon) -> list[Objection]:
    """What the rewording claims beyond the original. Each may be in either language."""
    if not rewritten.strip() or original.split() == rewritten.split():
        return []
    if _name_one_skill(original, rewritten, lexicon):
        return []
    language = language_of(original)
    is_excerpt = set(words(rewritten)) <= set(words(original))
    before = Wording(original, language)
    after = Wording(rewritten, language if is_excerpt else language_of(rewritten))
    return list(dict.fromkeys(_objections(before, after, lexicon)))


def _name_one_skill(original: str, rewritten: str, lexicon: Lexicon) -> bool:
    first, second = (lexicon.by_label("".join(words(text))) for text in (original, rewritten))
    return bool(first and second and first[0] is second[0]) and not _DIGIT.search(original)


def _objections(before: Wording, after: Wording, lexicon: Lexicon) -> list[Objection]:
    named, skills = skills_in(before, lexicon), skills_in(after, lexicon)
    had = {skill.concept for skill in named}
    # The words of a skill that was already there are its name, whatever else they could mean.
    renamed = {word.place for skill in skills if skill.concept in had for word in skill.words}
    versioned = {skill.concept for skill in named if has_version(skill, before)}
    versions = {
        word.place for skill in skills if skill.concept in versioned for word in skill.words
    }
    judged = {word.place for skill in skills for word in skill.words}
    judged.update(*(range(figure.start, figure.end) for figure in figures_in(after)))
    judged.update(*(range(title.start, title.end) for title in titles_in(after)))
    return [
        *new_skills(before, after, [skill for skill in skills if skill.concept not in had]),
        *new_figures(before, after, renamed - versions),
        *new_titles(before, after, renamed),
        *new_names(before, after, judged),
        *stronger_verbs(before, after, renamed),
        *made_from_used(before, after),
        *changed_negations(before, after),
        *lost_hedges(before, after),
        *added_claims(before, after, renamed),
    ]
