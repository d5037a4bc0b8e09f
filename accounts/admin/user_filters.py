from collections.abc import Iterable
from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from accounts.models import User
from accounts.roles import Role

ACTIVE, DISABLED = pgettext_lazy("account", "Active"), pgettext_lazy("account", "Disabled")


class _Filter(admin.SimpleListFilter):
    options: dict[str, tuple[StrOrPromise, Q]]

    def lookups(self, request: HttpRequest, model_admin: Any) -> Iterable[tuple[str, StrOrPromise]]:
        return [(value, label) for value, (label, _condition) in self.options.items()]

    def queryset(self, request: HttpRequest, users: QuerySet[User]) -> QuerySet[User]:
        chosen = self.options.get(self.value() or "")
        return users.filter(chosen[1]) if chosen else users


class StatusFilter(_Filter):
    title = _("status")
    parameter_name = "status"
    options = {"active": (ACTIVE, Q(is_active=True)), "disabled": (DISABLED, Q(is_active=False))}


class RoleFilter(_Filter):
    title = _("kind of account")
    parameter_name = "role"
    options = {
        Role.SEEKER: (Role.SEEKER.label, Q(is_staff=False, is_superuser=False)),
        Role.CURATOR: (Role.CURATOR.label, Q(is_staff=True, is_superuser=False)),
        Role.ADMIN: (Role.ADMIN.label, Q(is_superuser=True)),
    }
