from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Length
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, reverse
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from skillmemory.language.folding import label_key
from skillmemory.language.typed import one_line
from skillmemory.taxonomy.admin import merges, pages, terms
from skillmemory.taxonomy.admin.access import EditingAdmin, curator, curator_path
from skillmemory.taxonomy.admin.forms import SkillForm, imported_wordings
from skillmemory.taxonomy.curation.editing import adopt, reject_imported_labels, save_entries
from skillmemory.taxonomy.curation.entries import shared_skills
from skillmemory.taxonomy.curation.hierarchy import field_name, field_sizes
from skillmemory.taxonomy.models import Label, Link, Skill

Choices = list[tuple[str, StrOrPromise]]


class StatusFilter(admin.SimpleListFilter):
    title = _("status")
    parameter_name = "status"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Choices:
        return [("curated", _("Curated")), ("imported", _("Imported")), ("merged", _("Merged"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Skill]) -> QuerySet[Skill]:
        conditions = {
            "curated": Q(is_curated=True, merged_into=None),
            "imported": Q(is_curated=False),
            "merged": ~Q(merged_into=None),
        }
        return queryset.filter(conditions.get(self.value() or "", Q()))


class FieldFilter(admin.SimpleListFilter):
    title = _("field")
    parameter_name = "field"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Choices:
        return [(field, field_name(field)) for field in field_sizes() if field]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Skill]) -> QuerySet[Skill]:
        return queryset.filter(field=one_line(field)) if (field := self.value()) else queryset


class SkillAdmin(EditingAdmin[Skill]):
    form = SkillForm
    list_display = ["name_en", "name_es", "kind", "field_of_work", "status"]
    list_filter = [StatusFilter, "kind", "provenance", FieldFilter]
    lookups = frozenset(("status", "field", "kind__exact", "provenance__exact"))
    search_fields = ["slug"]
    search_help_text = _("Searches every label, in English and Spanish.")
    actions = ["merge_two", "take_up"]

    def get_urls(self) -> list[URLPattern]:
        return [
            curator_path("hierarchy/", pages.hierarchy, "taxonomy_hierarchy"),
            curator_path("corrections/", pages.corrections, "taxonomy_corrections"),
            curator_path("misreadings/", pages.misread, "taxonomy_misreadings"),
            curator_path("try/", pages.try_two_terms, "taxonomy_try"),
            curator_path("export/", pages.export, "taxonomy_export"),
            curator_path("terms/", terms.queue, "taxonomy_terms"),
            curator_path("terms/decide/", terms.decide, "taxonomy_decide"),
            curator_path("merge/", merges.merge_skills, "taxonomy_merge"),
            curator_path("<int:skill_id>/unmerge/", merges.undo_merge, "taxonomy_unmerge"),
            *super().get_urls(),
        ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Skill]:
        return shared_skills().order_by(*self.get_ordering(request))

    def get_ordering(self, request: HttpRequest) -> list[Any]:
        """A search puts the skill with that very label first, and then the shortest names."""
        name = "name_es" if get_language() == "es" else "name_en"
        if not (key := label_key(request.GET.get("q") or request.GET.get("term", ""))):
            return ["-is_curated", name]
        is_exact = Exists(Label.objects.filter(owner=None, skill=OuterRef("pk"), key=key))
        return [is_exact.desc(), "-is_curated", Length(name).asc(), name]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Skill], search_term: str
    ) -> tuple[QuerySet[Skill], bool]:
        if not (term := one_line(search_term)):
            return queryset, False
        labels = Label.objects.filter(owner=None, skill=OuterRef("pk"))
        for word in term.split():
            labels = labels.filter(key__contains=label_key(word) or word)
        return queryset.filter(Exists(labels) | Q(slug=term)), False

    def get_fieldsets(self, request: HttpRequest, obj: Skill | None = None) -> Any:
        fieldsets: list[Any] = [
            (None, {"fields": [("name_en", "name_es"), ("kind", "field")]}),
            (_("Labels"), {"fields": [("en", "es"), "everyday"]}),
            (_("Links"), {"fields": ["broader", "implies", "related", "topic"]}),
            (_("Deeds"), {"fields": [("deeds_en", "deeds_es")]}),
        ]
        wordings = imported_wordings(obj) if obj else {}
        if offered := [name for name, choices in wordings.items() if choices.exists()]:
            fieldsets.append((_("From imports"), {"fields": offered}))
        return fieldsets

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if skill := context["original"]:
            links = Link.objects.filter(target=skill).select_related("source")
            context["links_here"] = links.defer("source__vector").order_by("type", "source__slug")
            context["merged"] = shared_skills().filter(merged_into=skill)
            context |= {"title": skill.name, "subtitle": None}
        return super().render_change_form(request, context, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Skill, form: SkillForm, change: bool) -> None:
        if rejected := form.cleaned_data["rejected"]:
            reject_imported_labels(obj, rejected, curator(request))
        save_entries([form.entry], curator(request))
        obj.pk = shared_skills().get(slug=form.entry.slug).pk
        adopt([obj], curator(request))

    def history_view(
        self, request: HttpRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        skill = get_object_or_404(shared_skills(), pk=object_id if object_id.isdecimal() else None)
        return redirect(reverse("admin:taxonomy_change_changelist", query={"about": skill.pk}))

    @admin.display(description=_("field"), ordering="field")
    def field_of_work(self, skill: Skill) -> str:
        return field_name(skill.field)

    @admin.display(description=_("status"))
    def status(self, skill: Skill) -> StrOrPromise:
        if skill.merged_into_id:
            return _("Merged")
        return _("Curated") if skill.is_curated else skill.get_provenance_display()

    @admin.action(description=_("Merge two skills…"), permissions=["change"])
    def merge_two(self, request: HttpRequest, skills: QuerySet[Skill]) -> HttpResponse | None:
        ids = list(skills.values_list("pk", flat=True)[:3])
        if len(ids) != 2:
            messages.error(request, _("Choose two different skills."))
            return None
        query = {"survivor": ids[0], "skill": ids[1]}
        return redirect(reverse("admin:taxonomy_merge", query=query))

    @admin.action(description=_("Take up imported skills"), permissions=["change"])
    def take_up(self, request: HttpRequest, skills: QuerySet[Skill]) -> None:
        count = adopt(skills, curator(request))
        message = ngettext(
            "%(count)d imported skill is now curated.",
            "%(count)d imported skills are now curated.",
            count,
        )
        messages.success(request, message % {"count": count})
