"""Deleting an account in the admin is the same erasure as a person's own."""

from typing import Any

from django.http import HttpRequest

from accounts.admin import UserAdmin
from accounts.admin.access import is_admin
from accounts.models import User
from exchange.erasure import erase


class ErasingUserAdmin(UserAdmin):
    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        """One at a time, and an admin's only once they are no longer one."""
        return is_admin(request) and obj is not None and not obj.is_superuser

    def get_deleted_objects(
        self, objs: Any, request: HttpRequest
    ) -> tuple[list[str], dict[str, int], set[str], list[str]]:
        return [], {}, set(), []

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        erase(obj)
