"""Everything that a tailored CV is made from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from interviews.cvs.access import current_cv
from interviews.cvs.library import roles_by_entry
from interviews.cvs.models import CV
from interviews.gaps import Fit, Standing, fits
from interviews.models import Question
from interviews.postings.extraction.findings import WEIGHTS
from interviews.postings.models import Posting
from interviews.tailoring.models import OPTIONS, TailoredCV
from interviews.tailoring.rendering import Style
from skillmemory.language.tongues import language_of
from skillmemory.models import Answer, Role, Stance
from skillmemory.procedures.choices import CVLanguage
from skillmemory.procedures.preferences import Preferences, preferences_of
from skillmemory.taxonomy.catalogue import current_lexicon
from skillmemory.taxonomy.lexicon import Lexicon


@dataclass(frozen=True)
class Claim:
    """A skill that the job wants and the person said yes to, with their story for this job."""

    standing: Standing
    answer: Answer
    story: str


@dataclass(frozen=True)
class Brief:
    choices: TailoredCV
    cv: CV
    cv_language: str
    fit: Fit
    claims: Sequence[Claim]
    roles: Mapping[tuple[str, int], Role]
    # By the key of the line and the language.
    rewordings: Mapping[tuple[str, str], str]
    lexicon: Lexicon
    preferences: Preferences = field(default_factory=Preferences)

    @property
    def language(self) -> str:
        chosen = self._option("language")
        language = self.fit.posting.language if chosen == CVLanguage.POSTING else chosen
        return str(language or self.cv_language)

    @property
    def paper(self) -> str:
        return str(self._option("paper"))

    @property
    def pages(self) -> int:
        return int(self._option("pages"))

    @property
    def style(self) -> Style:
        return Style(self.preferences.first_sections, self.preferences.dates)

    @property
    def preferred_options(self) -> list[str]:
        """Those that a preference settles, because nothing was chosen for this job."""
        return [name for name in self.choices.unchosen if getattr(self.preferences, name)]

    @property
    def overruled_options(self) -> list[str]:
        preferred = replace(self, choices=TailoredCV(unchosen=OPTIONS))
        return [
            name
            for name in OPTIONS
            if getattr(self.preferences, name) and getattr(preferred, name) != getattr(self, name)
        ]

    def _option(self, name: str) -> Any:
        return getattr(self.preferences if name in self.preferred_options else self.choices, name)

    @property
    def wanted(self) -> list[Standing]:
        return [option for need in self.fit.by_importance for option in need.options]


def weight_of(standing: Standing) -> int:
    return WEIGHTS[standing.requirement.importance]


def summary_of(cv: CV) -> str:
    return str(cv.resume.get("basics", {}).get("summary", ""))


def cv_to_tailor(posting: Posting) -> CV:
    if cv := current_cv(posting.owner, is_sample=posting.is_sample):
        return cv
    raise Refusal(_("Add your CV first: it is what gets tailored."))


def brief_for(tailored: TailoredCV) -> Brief:
    posting = tailored.posting
    cv = cv_to_tailor(posting)
    (fit,) = fits(posting.owner, [posting])
    rewordings = posting.owner.rewordings.filter(is_sample=posting.is_sample)
    return Brief(
        tailored,
        cv,
        language_of(cv.text),
        fit,
        _claims(fit),
        roles_by_entry(cv),
        {(row.original, row.language): row.text for row in rewordings},
        current_lexicon(),
        preferences_of(posting.owner),
    )


def _claims(fit: Fit) -> list[Claim]:
    reworded = Question.objects.filter(interview__postings=fit.posting).exclude(job_only_text="")
    for_this_job = dict(reworded.values_list("skill", "job_only_text"))
    return [
        Claim(option, answer, for_this_job.get(answer.skill_id, answer.latest.text))
        for need in fit.by_importance
        for option in need.options
        if (answer := option.answer) and answer.latest.stance == Stance.YES
    ]
