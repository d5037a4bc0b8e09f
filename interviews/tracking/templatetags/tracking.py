from typing import Any

from django import template

from interviews.postings.models import Posting, Stage
from interviews.tracking.forms import ApplicationForm

register = template.Library()


@register.inclusion_tag("tracking/panel.html")
def application_panel(
    posting: Posting, form: ApplicationForm | None = None, *, back: str = "job", view: str = ""
) -> dict[str, Any]:
    """Stage, notes, dates and CV. Saving leads `back` to the job or the tracker's `view`."""
    form = form or ApplicationForm(posting)
    return {"posting": posting, "form": form, "stages": Stage.choices, "back": back, "view": view}
