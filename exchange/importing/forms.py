from dataclasses import replace

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from exchange.importing.staging import Correction
from exchange.interop.reading import DateOrder
from skillmemory.language.typed import is_id
from skillmemory.models import Stance


class UploadForm(forms.Form):
    file = forms.FileField(widget=forms.FileInput(attrs={"class": "drop"}))
    date_order = forms.ChoiceField(
        choices=[("", _("Ask me if it is not clear")), *DateOrder.choices], required=False
    )


def corrections_in(posted: QueryDict) -> list[Correction]:
    """One for each row that the page showed."""
    corrections = [
        Correction(
            int(key),
            is_included=f"include-{key}" in posted,
            stance=stance if (stance := posted.get(f"stance-{key}")) in Stance.values else None,
            wording=posted.get(f"skill-{key}"),
        )
        for key in filter(is_id, posted.getlist("row"))
    ]
    rest = posted.getlist("undecided") if "yes_to_the_rest" in posted else []
    return [
        replace(each, is_included=True, stance=Stance.YES)
        if str(each.row_id) in rest and not each.stance
        else each
        for each in corrections
    ]
