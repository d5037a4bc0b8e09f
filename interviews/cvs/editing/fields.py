"""Form fields that take what people type and give what JSON Resume stores."""

import re
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from interviews.cvs.reading.addresses import as_email, as_link
from interviews.cvs.reading.dates import find_period, is_present
from interviews.documents.lines import split_bullet
from skillmemory.language.typed import one_line, tidy

_MONTH_AND_YEAR = re.compile(r"(1[0-2]|0?[1-9]) ?[ /] ?(\d\d|\d{4})")


class Text(forms.Field):
    def __init__(self, label: StrOrPromise, hint: StrOrPromise = "") -> None:
        super().__init__(label=label, help_text=hint, required=False)

    def to_python(self, value: str | None) -> Any:
        return one_line(value or "")

    def shown(self, stored: Any) -> str:
        return str(stored)


class Prose(Text):
    widget = forms.Textarea({"rows": 2})

    def to_python(self, value: str | None) -> Any:
        return "\n".join(filter(None, map(one_line, tidy(value or "").splitlines())))


class Lines(Prose):
    widget = forms.Textarea({"rows": 3})

    def to_python(self, value: str | None) -> list[str]:
        lines = (split_bullet(line)[1] for line in super().to_python(value).splitlines())
        return list(filter(None, lines))

    def shown(self, stored: list[str]) -> str:
        return "\n".join(stored)


class Words(Text):
    def to_python(self, value: str | None) -> list[str]:
        return list(filter(None, map(str.strip, super().to_python(value).split(","))))

    def shown(self, stored: list[str]) -> str:
        return ", ".join(stored)


class Email(Text):
    widget = forms.TextInput({"inputmode": "email", "autocomplete": "email"})

    def to_python(self, value: str | None) -> str:
        text = super().to_python(value)
        if text and not as_email(text):
            raise forms.ValidationError(_("“%(text)s” is not an email address.") % {"text": text})
        return as_email(text)


class Link(Text):
    widget = forms.TextInput({"inputmode": "url"})

    def to_python(self, value: str | None) -> str:
        text = super().to_python(value)
        return checked_link(text) if text else ""


class Month(Text):
    def to_python(self, value: str | None) -> str:
        text = super().to_python(value)
        if not text:
            return ""
        if numbers := _MONTH_AND_YEAR.fullmatch(text):
            period = find_period(f"{int(numbers[1]):02}/{numbers[2]} - present")
        elif (period := find_period(text)) and period.is_range:
            period = None
        if not period or period.rest:
            raise forms.ValidationError(
                _("“%(text)s” is not one date. Try 2021, 03/2021 or March 2021.") % {"text": text}
            )
        return period.start

    def shown(self, stored: str) -> str:
        return "/".join(reversed(stored.split("-")[:2]))


class LastMonth(Month):
    def to_python(self, value: str | None) -> str:
        return "" if is_present(value or "") else super().to_python(value)


def checked_link(text: str) -> str:
    if link := as_link(text):
        return link
    raise forms.ValidationError(_("“%(text)s” is not a web address.") % {"text": text})
