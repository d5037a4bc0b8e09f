from typing import Any

from django import forms
from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from interviews.postings.facts.choices import Contract, Hours, Seniority, Workplace
from interviews.postings.models import Stage
from interviews.ranking.filters import Filters
from skillmemory.language.typed import one_line

MAX_SEARCH_LENGTH = 200
MAX_PAY = 10**12


def _any_of(kind: type[TextChoices], label: StrOrPromise) -> forms.ChoiceField:
    choices = [("", pgettext_lazy("filter", "Any")), *kind.choices]
    return forms.ChoiceField(required=False, choices=choices, label=label)


class ListForm(forms.Form):
    """The query string of the jobs list. A value that makes no sense is left out."""

    q = forms.Field(required=False)
    stage = forms.ChoiceField(required=False, choices=[("", _("Any stage")), *Stage.choices])
    sort = forms.ChoiceField(
        required=False, choices=[("", _("Best fit first")), ("newest", _("Newest first"))]
    )
    skill = forms.IntegerField(required=False, min_value=0, max_value=2**63 - 1)
    batch = forms.IntegerField(required=False, min_value=0, max_value=2**63 - 1)
    lacking = forms.BooleanField(required=False)
    no_blockers = forms.BooleanField(required=False, label=_("No blockers"))
    open_gaps = forms.BooleanField(required=False, label=_("Has open gaps"))
    needs_text = forms.BooleanField(required=False, label=_("Needs text"))
    location = forms.Field(required=False, label=_("Location"))
    workplace = _any_of(Workplace, _("Workplace"))
    contract = _any_of(Contract, _("Contract"))
    hours = _any_of(Hours, _("Hours"))
    seniority = _any_of(Seniority, _("Seniority"))
    min_pay = forms.IntegerField(
        required=False, min_value=0, max_value=MAX_PAY, label=_("Yearly pay, at least")
    )
    still_open = forms.BooleanField(required=False, label=_("Closing date not passed"))

    def clean_location(self) -> str:
        return one_line(self.cleaned_data["location"] or "")[:MAX_SEARCH_LENGTH]

    def clean_q(self) -> str:
        return one_line(self.cleaned_data["q"] or "")[:MAX_SEARCH_LENGTH]

    @property
    def filters(self) -> Filters:
        values = {name: value for name, value in self._sensible().items() if name != "sort"}
        return Filters(search=values.pop("q"), **values)

    @property
    def is_newest_first(self) -> bool:
        return self._sensible().get("sort") == "newest"

    def _sensible(self) -> dict[str, Any]:
        self.is_valid()
        return self.cleaned_data
