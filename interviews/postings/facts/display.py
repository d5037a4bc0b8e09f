"""A job's facts in the reader's language."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from babel.numbers import format_decimal
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from accounts.languages import current_language
from interviews.postings.facts.choices import CHOICES

_SIGNS = {"EUR": "€", "GBP": "£"}


def in_words(facts: Mapping[str, Any]) -> dict[str, str]:
    """By fact, in the order that they are shown. One that the posting does not give is empty."""
    labels = {name: str(kind(facts[name]).label) for name, kind in CHOICES.items() if name in facts}
    return {
        "location": facts.get("location", ""),
        "workplace": labels.get("workplace", ""),
        "pay": _pay(**facts["pay"]) if "pay" in facts else "",
        **{name: labels.get(name, "") for name in ("contract", "hours", "seniority")},
        "closes_on": _closing(date.fromisoformat(facts["closes_on"]))
        if "closes_on" in facts
        else "",
    }


def _pay(least: float | None, most: float | None, currency: str, period: str, **rest: Any) -> str:
    language, sign = current_language(), _SIGNS.get(currency, currency)
    amounts = dict.fromkeys(amount for amount in (least, most) if amount)
    pattern = "#,##0.00" if any(amount % 1 for amount in amounts) else "#,##0"
    figures = "–".join(format_decimal(amount, pattern, locale=language) for amount in amounts)
    pay = f"{sign}{figures}" if len(sign) == 1 and language == "en" else f"{figures} {sign}".strip()
    if not (least and most):
        pay = (_("From %(pay)s") if least else _("Up to %(pay)s")) % {"pay": pay}
    per = {
        "hour": _("%(pay)s an hour"),
        "day": _("%(pay)s a day"),
        "week": _("%(pay)s a week"),
        "month": _("%(pay)s a month"),
        "year": _("%(pay)s a year"),
    }
    return per[period] % {"pay": pay} if period else pay


def _closing(day: date) -> str:
    wording = _("Closed on %(day)s") if day < timezone.localdate() else _("Apply by %(day)s")
    return wording % {"day": date_format(day)}
