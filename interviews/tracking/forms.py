from typing import Any

from django import forms
from django.db import transaction
from django.http import QueryDict
from django.utils.formats import date_format
from django.utils.timezone import localtime
from django.utils.translation import gettext as _

from interviews.postings.models import Posting, Stage
from interviews.tracking import applications
from interviews.tracking.models import DATE_FIELDS
from skillmemory.language.typed import tidy


class NotesField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return tidy(value or "")


class DayField(forms.DateField):
    widget = forms.DateInput({"type": "date", "max": "9999-12-31"}, format="%Y-%m-%d")


class DownloadField(forms.TypedChoiceField):
    def valid_value(self, value: Any) -> bool:
        """A download that was deleted meanwhile matters only if it is being chosen now."""
        return True


class ApplicationForm(forms.Form):
    """Each field sends back what it first showed, so a stale tab saves only what was changed."""

    def __init__(self, posting: Posting, data: QueryDict | None = None) -> None:
        super().__init__(data, auto_id="application-%s")
        self.posting = posting
        self.application = application = applications.application_of(posting)
        notes = forms.Textarea({"rows": 3})
        self._add("notes", NotesField(label=_("Notes"), widget=notes), application.notes)
        for stage, name in DATE_FIELDS.items():
            day = application.reached_on(stage)
            if day or self._has_passed(stage) or name in self.data:
                self._add(name, DayField(label=stage.label), day)
        self._add("next_step_on", DayField(label=_("Next step")), application.next_step_on)
        if (downloads := self._downloads()) or "sent_cv" in self.data:
            choices = [("", _("None of these")), *downloads]
            field = DownloadField(label=_("CV sent"), choices=choices, coerce=int, empty_value=None)
            self._add("sent_cv", field, application.sent_cv_id)

    @property
    def dates(self) -> list[forms.BoundField]:
        return [field for field in self if isinstance(field.field, DayField)]

    @transaction.atomic
    def save(self) -> bool:
        """Return whether the notes clashed with those of another tab."""
        changes = {name: self.cleaned_data[name] for name in self.changed_data}
        if dates := {day.name: changes[day.name] for day in self.dates if day.name in changes}:
            applications.set_dates(self.posting, dates)
        if "sent_cv" in changes:
            applications.choose_cv(self.posting, changes["sent_cv"])
        seen = self.data.get(self["notes"].html_initial_name, "")
        return "notes" in changes and applications.write_notes(self.posting, changes["notes"], seen)

    def _add(self, name: str, field: forms.Field, initial: object) -> None:
        field.required, field.show_hidden_initial, field.initial = False, True, initial
        self.fields[name] = field

    def _has_passed(self, stage: Stage) -> bool:
        """A job can be closed at any point, so that says nothing of the stages before."""
        current = self.posting.stage
        is_earlier = Stage.values.index(stage) < Stage.values.index(current)
        return stage == current or (is_earlier and current != Stage.CLOSED)

    def _downloads(self) -> list[tuple[int, str]]:
        return [
            (
                sent.pk,
                f"{sent.format.upper()} · "
                f"{date_format(localtime(sent.created_at), 'SHORT_DATETIME_FORMAT')}",
            )
            for sent in applications.downloads_for(self.posting)
        ]
