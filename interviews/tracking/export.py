"""The tracker as a table, with one row for each job."""

from collections.abc import Iterator
from datetime import date

from django.db.models import QuerySet
from django.utils import translation
from django.utils.translation import gettext as _

from interviews.postings.facts.display import in_words
from interviews.postings.models import Posting, Stage
from interviews.tracking.applications import application_of


def table(postings: QuerySet[Posting], language: str) -> Iterator[list[str]]:
    with translation.override(language):
        labels = {stage.value: str(stage.label) for stage in Stage}
        dates = [_("Date: %(stage)s") % {"stage": label} for label in labels.values()]
        header = [_("Job title"), _("Company"), _("Stage"), *dates]
        header += [_("Next step"), _("CV sent"), _("Notes"), _("Link")]
        header += [_("Location"), _("Workplace"), _("Pay"), _("Contract"), _("Hours")]
        header += [_("Seniority"), _("Closing date")]
    yield header
    for posting in postings.iterator(chunk_size=500):
        application = application_of(posting)
        with translation.override(language):
            facts = in_words(posting.facts) | {"closes_on": posting.facts.get("closes_on", "")}
        yield [
            posting.heading,
            posting.company,
            labels[posting.stage],
            *(_iso(application.reached_on(stage)) for stage in Stage),
            _iso(application.next_step_on),
            application.sent_cv.filename if application.sent_cv else "",
            application.notes,
            posting.url,
            *facts.values(),
        ]


def _iso(day: date | None) -> str:
    return day.isoformat() if day else ""
