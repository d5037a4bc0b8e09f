from typing import Any

from django import template

from interviews.postings.models import Posting, Stage
from interviews.tracking.forms import ApplicationForm

register = template.Library()


@register.inclusion_tag("tracking/panel.html")
def application_panel(
    posting: Posting, form: ApplicationForm | None = None, *, back: str = "job"
) -> dict[str, Any]:
    """The job's stage, notes, dates and CV. Saving leads `back` to the job or the tracker."""
    form = form or ApplicationForm(posting)
    return {"posting": posting, "form": form, "stages": Stage.choices, "back": back}
