from django.contrib import admin
from django.http import HttpRequest
from django.urls import URLPattern

from skillmemory.procedures.admin import pages
from skillmemory.procedures.models import PlaybookEdit
from skillmemory.taxonomy.admin.access import CuratorAdmin, curator_path


@admin.register(PlaybookEdit)
class PlaybookAdmin(CuratorAdmin[PlaybookEdit]):
    """Every kind of skill has a playbook, with or without a row, so the pages are our own."""

    def get_urls(self) -> list[URLPattern]:
        return [
            curator_path("", pages.playbooks, "playbooks"),
            curator_path("<slug:kind>/", pages.edit_playbook, "playbook"),
        ]

    def has_module_permission(self, request: HttpRequest) -> bool:
        return False
