from typing import Any

from django import template

from interviews.postings.models import Posting, Stage
from interviews.tracking.forms import ApplicationForm

register = template.Library()


@register.inclusion_tag("tracking/panel.html")
def application_panel(posting: Posting, form: ApplicationForm | None = None) -> dict[str, Any]:
    """The job's stage, notes, dates and CV. Pass a refused form to show it again."""
    return {"posting": posting, "form": form or ApplicationForm(posting), "stages": Stage.choices}
