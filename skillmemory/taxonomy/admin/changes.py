from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _

from skillmemory.taxonomy.admin.access import CuratorAdmin
from skillmemory.taxonomy.curation.entries import shared_skills
from skillmemory.taxonomy.models import Change


class SkillFilter(admin.SimpleListFilter):
    """Shown only when a skill's History link has chosen one."""

    title = _("skill")
    parameter_name = "about"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        chosen = self.value() or ""
        skills = shared_skills().filter(pk=chosen) if chosen.isdecimal() else ()
        return [(str(skill.pk), skill.name) for skill in skills]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Change]) -> QuerySet[Change]:
        return queryset.filter(Q(skill=self.value()) | Q(survivor=self.value()))


class ChangeAdmin(CuratorAdmin[Change]):
    list_display = ["created_at", "actor", "what", "lines"]
    fields = ["created_at", "actor", "what", "lines"]
    list_display_links = None
    list_filter = ["action", SkillFilter]
    lookups = frozenset(("action__exact", "about"))
    search_fields = ["detail", "skill__name_en", "skill__name_es"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Change]:
        changes = Change.objects.select_related("actor", "skill", "survivor")
        return changes.defer("skill__vector", "survivor__vector")

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return super().changelist_view(request, {"title": _("Audit log")})

    @admin.display(description=_("change"))
    def what(self, change: Change) -> str:
        return render_to_string("admin/taxonomy/change_line.html", {"change": change})

    @admin.display(description=_("details"))
    def lines(self, change: Change) -> str:
        return change.detail
