import hashlib
from dataclasses import replace
from typing import Any, TypeVar

from django import forms
from django.contrib import admin
from django.contrib.admin.widgets import AutocompleteSelect, AutocompleteSelectMultiple
from django.db.models import Model, QuerySet
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.refusals import Refusal
from skillmemory.language.typed import one_line
from skillmemory.taxonomy.bundle import Entry
from skillmemory.taxonomy.catalogue import lock_taxonomy
from skillmemory.taxonomy.curation.checks import check_entries
from skillmemory.taxonomy.curation.entries import (
    differences,
    distinct,
    entry_of,
    free_slug,
    shared_skills,
    shared_slugs,
    with_labels,
)
from skillmemory.taxonomy.curation.merging import check_merge
from skillmemory.taxonomy.deeds import split_deeds
from skillmemory.taxonomy.kinds import LinkType
from skillmemory.taxonomy.models import IMPORTED, MAX_NAME_LENGTH, Alternative, Label, Link, Skill

# The admin's autocomplete searches the model that some foreign key points at.
_TO_SKILL = Link._meta.get_field("target")
_DEEDS_HELP = _(
    "How a CV shows it without naming it. One per line, a few words each: (clear|unblock) drains."
)
_Row = TypeVar("_Row", bound=Model)


class LinesField(forms.Field):
    def __init__(self, label: StrOrPromise, help_text: StrOrPromise, rows: int = 6) -> None:
        widget = forms.Textarea({"rows": rows})
        super().__init__(label=label, help_text=help_text, required=False, widget=widget)

    def prepare_value(self, value: list[str] | str | None) -> str | None:
        return "\n".join(value) if isinstance(value, list) else value

    def to_python(self, value: str | None) -> list[str]:
        return list(filter(None, map(one_line, (value or "").splitlines())))


def _skill_field(label: StrOrPromise) -> "forms.ModelChoiceField[Skill]":
    widget = AutocompleteSelect(_TO_SKILL, admin.site)
    return forms.ModelChoiceField(shared_skills(), label=label, widget=widget)


def skills_field(label: StrOrPromise, help_text: StrOrPromise) -> forms.Field:
    widget = AutocompleteSelectMultiple(_TO_SKILL, admin.site)
    return forms.ModelMultipleChoiceField(
        shared_skills(), label=label, help_text=help_text, required=False, widget=widget
    )


class SeenOnceForm(forms.ModelForm[_Row]):
    """A page left open would silently remove what was added meanwhile."""

    seen = forms.CharField(required=False, widget=forms.HiddenInput)

    def show(self, entry: object, **initial: object) -> None:
        self.initial = {**self.initial, **initial, "seen": _digest(entry)}

    def check_not_stale(self, stored: object, lines: list[str]) -> None:
        if lines and self.cleaned_data["seen"] not in ("", _digest(stored)):
            self.data = self.data.copy()  # type: ignore[attr-defined]
            self.data["seen"] = _digest(stored)
            message = _(
                "This was changed after you opened it. Saving again will do this: %(lines)s"
            )
            raise forms.ValidationError(message % {"lines": "; ".join(lines)})


class SkillForm(SeenOnceForm[Skill]):
    """Its result is `entry`, which `save_entries` stores."""

    en = LinesField(
        _("Other English labels"), _("One per line. Each must mean exactly this skill.")
    )
    es = LinesField(
        _("Other Spanish labels"), _("One per line. Each must mean exactly this skill.")
    )
    everyday = LinesField(
        _("Everyday words"),
        _("Labels that are also ordinary words, such as Go. They count only in context."),
        rows=2,
    )
    broader = skills_field(
        LinkType.BROADER.label, _("Bank reconciliation is a kind of bookkeeping.")
    )
    implies = skills_field(
        LinkType.IMPLIES.label, _("Whoever has this has those: Django implies Python.")
    )
    related = skills_field(
        LinkType.RELATED.label, _("Suggested for each other, but never pre-filled.")
    )
    topic = skills_field(
        LinkType.TOPIC.label, _("One answer settles them all, so list only near-synonyms.")
    )
    deeds_en = LinesField(_("English deeds"), _DEEDS_HELP)
    deeds_es = LinesField(_("Spanish deeds"), _DEEDS_HELP)
    approved = forms.ModelMultipleChoiceField(
        Alternative.objects.none(),
        label=_("Alternative labels"),
        help_text=_("These pre-fill nothing yet. Tick those that mean exactly this skill."),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    rejected = forms.ModelMultipleChoiceField(
        Label.objects.none(),
        label=_("Imported names to remove"),
        help_text=_("These pre-fill. Tick any that means something else."),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    class Meta:
        model = Skill
        fields = ["name_en", "name_es", "kind", "field"]
        help_texts = {"field": _("Where it appears in the hierarchy, such as finance or health.")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.stored = entry_of(self.instance) if self.instance.pk else None
        if self.stored:
            self._fill(self.stored)

    def clean(self) -> None:
        if self.errors:
            return
        lock_taxonomy()
        self.entry = self._entry(self.cleaned_data)
        if stored := self.stored and entry_of(self.instance):
            self.check_not_stale(stored, differences(stored, self.entry))
        try:
            check_entries([self.entry])
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None

    def _fill(self, entry: Entry) -> None:
        lists = {"en": entry.en[1:], "es": entry.es[1:], "everyday": entry.everyday}
        deeds = {"deeds_en": split_deeds(entry.deeds_en), "deeds_es": split_deeds(entry.deeds_es)}
        linked = shared_skills().filter(slug__in=[slug for _link, slug in entry.links])
        ids = dict(linked.values_list("slug", "pk"))
        links = {link: [ids[s] for s in getattr(entry, link)] for link in LinkType.values}
        self.show(entry, **lists, **deeds, **links)
        for name, choices in imported_wordings(self.instance).items():
            self.fields[name].queryset = choices  # type: ignore[attr-defined]

    def _entry(self, data: dict[str, Any]) -> Entry:
        name_en, name_es = one_line(data["name_en"]), one_line(data["name_es"])
        entry = Entry(
            slug=self.instance.slug or free_slug(name_en, shared_slugs()),
            field=slugify(data["field"]),
            kind=data["kind"],
            en=distinct([name_en, *data["en"]]),
            es=distinct([name_es, *data["es"]]),
            everyday=data["everyday"],
            deeds_en="; ".join(data["deeds_en"]),
            deeds_es="; ".join(data["deeds_es"]),
        )
        # Answers were given under the former names, so those stay as labels.
        added = [("en", self.stored.en[0]), ("es", self.stored.es[0])] if self.stored else []
        added += [(alternative.language, alternative.text) for alternative in data["approved"]]
        for language, text in added:
            entry = with_labels(entry, language, [text])
        links: dict[str, Any] = {link: [s.slug for s in data[link]] for link in LinkType.values}
        return replace(entry, **links)


def _digest(entry: object) -> str:
    return hashlib.sha256(repr(entry).encode()).hexdigest()


def imported_wordings(skill: Skill) -> dict[str, QuerySet[Any]]:
    """The choices of `SkillForm`'s two lists of tick boxes."""
    labels = Label.objects.filter(owner=None, skill=skill)
    return {
        "approved": skill.alternatives.exclude(key__in=labels.values("key")).order_by("pk"),
        "rejected": labels.filter(provenance__in=IMPORTED, skill__is_curated=True),
    }


class MergeForm(forms.Form):
    skill = _skill_field(_("Merge this skill"))
    survivor = _skill_field(_("Into this one"))

    def clean(self) -> None:
        if self.errors:
            return
        try:
            check_merge(self.cleaned_data["skill"], self.cleaned_data["survivor"])
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None


class AliasForm(forms.Form):
    skill = _skill_field(_("Skill"))


class PairForm(forms.Form):
    remembered = forms.CharField(label=_("A person answered about"), max_length=MAX_NAME_LENGTH)
    wanted = forms.CharField(label=_("A posting asks for"), max_length=MAX_NAME_LENGTH)
