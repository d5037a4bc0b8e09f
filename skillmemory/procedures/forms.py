from collections.abc import Callable
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.refusals import Refusal
from skillmemory.procedures import choices
from skillmemory.procedures.preferences import BULLET_LIMITS, LABELS, MOST_WORDS, Preferences

_FEWEST_PLACES = 4


def _optional(blank: StrOrPromise, options: Any, coerce: Callable[[Any], Any] = str) -> forms.Field:
    return forms.TypedChoiceField(
        choices=[("", blank), *options], coerce=coerce, empty_value=None, required=False
    )


class PreferencesForm(forms.Form):
    language = _optional(_("My CV’s own language"), choices.CVLanguage.choices)
    paper = _optional(_("As for the last job"), choices.Paper.choices)
    pages = _optional(_("As for the last job"), choices.Length.choices, int)
    dates = forms.ChoiceField(choices=choices.Dates.choices)
    most_bullets = _optional(_("No limit"), [(count, count) for count in BULLET_LIMITS], int)
    stories = forms.ChoiceField(choices=choices.Stories.choices)
    summary = forms.BooleanField(required=False)
    hidden_contacts = forms.MultipleChoiceField(
        choices=choices.Contact.choices, required=False, widget=forms.CheckboxSelectMultiple
    )
    never_print = forms.CharField(required=False, widget=forms.Textarea({"rows": 4}))

    def __init__(self, data: Any, preferences: Preferences) -> None:
        initial = preferences.as_dict() | {"never_print": "\n".join(preferences.never_print)}
        super().__init__(data, initial=initial)
        for name, field in self.fields.items():
            field.label = LABELS[name]
        first = preferences.first_sections
        count = min(max(_FEWEST_PLACES, len(first) + 1), len(choices.Section))
        self._places = [f"section_{place}" for place in range(1, count + 1)]
        self.initial = initial | dict(zip(self._places, first, strict=False))
        for name in self._places:
            self.fields[name] = _optional(_("The usual order"), choices.Section.choices)

    @property
    def places(self) -> list[forms.BoundField]:
        return [self[name] for name in self._places]

    def clean_never_print(self) -> list[str]:
        typed = [line for line in self.cleaned_data["never_print"].splitlines() if line.strip()]
        if len(typed) > MOST_WORDS:
            raise forms.ValidationError(_("List %(limit)d at most.") % {"limit": MOST_WORDS})
        try:
            return list(Preferences.from_dict({"never_print": typed}).never_print)
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from refusal

    def preferences(self) -> Preferences:
        values = dict(self.cleaned_data)
        first = [section for name in self._places if (section := values.pop(name))]
        return Preferences.from_dict(values | {"first_sections": first})
