from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _

from accounts.refusals import Refusal
from skillmemory.taxonomy.admin.access import EditingAdmin, curator
from skillmemory.taxonomy.admin.forms import LinesField, SeenOnceForm, skills_field
from skillmemory.taxonomy.bundle import OccupationEntry
from skillmemory.taxonomy.catalogue import lock_taxonomy
from skillmemory.taxonomy.curation.checks import check_occupations
from skillmemory.taxonomy.curation.entries import distinct, free_slug, shared_skills
from skillmemory.taxonomy.curation.hierarchy import field_name
from skillmemory.taxonomy.curation.occupations import (
    occupation_differences,
    occupation_entries,
    save_occupations,
)
from skillmemory.taxonomy.kinds import Share
from skillmemory.taxonomy.models import Occupation

_TITLES_HELP = _("One per line, as CVs and postings write them. The first is its name.")


class OccupationForm(SeenOnceForm[Occupation]):
    """Its result is `entry`, which `save_occupations` stores."""

    titles_en = LinesField(_("English titles"), _TITLES_HELP)
    titles_es = LinesField(_("Spanish titles"), _TITLES_HELP)
    main = skills_field(Share.MAIN.label, _("What “experience in this job” means."))
    always = skills_field(Share.ALWAYS.label, _("A recruiter who sees the title would not ask."))
    often = skills_field(Share.OFTEN.label, _("About half of the people in this job have it."))
    sometimes = skills_field(Share.SOMETIMES.label, _("Postings ask for it, and few have it."))

    class Meta:
        model = Occupation
        fields = ["field"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if entry := self.instance.pk and occupation_entries()[self.instance.slug]:
            ids = dict(shared_skills().filter(slug__in=entry.shares).values_list("slug", "pk"))
            skills = {share: [ids[s] for s in getattr(entry, share)] for share in Share.values}
            self.show(entry, titles_en=entry.en, titles_es=entry.es, **skills)

    def clean(self) -> None:
        if self.errors:
            return
        lock_taxonomy()
        data, stored = self.cleaned_data, occupation_entries()
        en, es = distinct(data["titles_en"]), distinct(data["titles_es"])
        slug = self.instance.slug or free_slug("".join((en or es)[:1]), set(stored))
        skills = {share: [skill.slug for skill in data[share]] for share in Share.values}
        self.entry = OccupationEntry(slug, slugify(data["field"]), en, es, **skills)
        if old := stored.get(slug):
            self.check_not_stale(old, occupation_differences(old, self.entry))
        try:
            check_occupations([self.entry])
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None


class OccupationAdmin(EditingAdmin[Occupation]):
    form = OccupationForm
    fields = [("titles_en", "titles_es"), "field", *Share.values]
    list_display = ["__str__", "field_of_work", "provenance"]
    ordering = ["field", "slug"]
    search_fields = ["slug", "en", "es"]

    def save_model(
        self, request: HttpRequest, obj: Occupation, form: OccupationForm, change: bool
    ) -> None:
        save_occupations([form.entry], curator(request))
        obj.pk = Occupation.objects.get(slug=form.entry.slug).pk
        obj.refresh_from_db()

    @admin.display(description=_("field"), ordering="field")
    def field_of_work(self, occupation: Occupation) -> str:
        return field_name(occupation.field)
