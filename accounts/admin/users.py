"""Accounts as an admin sees them: an address, a role and dates, and nothing that they hold."""

from collections.abc import Callable, Sequence
from typing import Any, cast

from allauth.account.models import EmailAddress
from django.conf import settings
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop, ngettext
from django.views.decorators.http import require_POST
from django_stubs_ext import StrOrPromise

from accounts import standing
from accounts.admin.access import is_admin
from accounts.admin.user_filters import ACTIVE, DISABLED, RoleFilter, StatusFilter
from accounts.admin.user_form import UserForm
from accounts.links import reset_link
from accounts.models import User
from accounts.refusals import Refusal
from accounts.resubmission import is_resubmitted
from accounts.roles import give_role, other_groups, role_of

UserView = Callable[[HttpRequest, User], HttpResponse]


class UserAdmin(admin.ModelAdmin[User]):
    """Staff can be given the permission to view. All else leads into accounts, so is for admins."""

    form = UserForm
    list_display = ["email", "kind", "state", "date_joined", "last_login"]
    list_filter = [StatusFilter, RoleFilter]
    show_facets = admin.ShowFacets.NEVER
    search_fields = ["email"]
    ordering = ["email"]
    filter_horizontal = ["groups"]
    actions = ["disable", "enable"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return is_admin(request)

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        """Django's confirmation page would name everything that the account holds."""
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Filtering by a related row's field would let it be guessed a letter at a time."""
        return lookup in (
            "status",
            "role",
            "is_active__exact",
            "is_staff__exact",
            "groups__id__exact",
        )

    def get_fields(self, request: HttpRequest, obj: User | None = None) -> list[Any]:
        if not is_admin(request):
            return ["email", "language", "kind"]
        return ["email", "language", "role", *(["groups"] if other_groups().exists() else [])]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": _("Users")})

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        obj.save(update_fields=["email", "language"])
        if "email" in form.changed_data:
            # The old address would still sign in, and still receive reset links.
            EmailAddress.objects.filter(user=obj).exclude(email=obj.email).delete()

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        """A new kind comes after the form's groups, which would undo it."""
        super().save_related(request, form, formsets, change)
        if "role" in form.changed_data:
            give_role(form.instance, form.cleaned_data["role"])

    def get_urls(self) -> list[URLPattern]:
        own = [
            self._button("disable", self._disable_one),
            self._button("enable", self._enable_one),
            self._button("reset-link", self._show_reset_link),
        ]
        return own + super().get_urls()

    @admin.display(description=_("Kind of account"))
    def kind(self, user: User) -> StrOrPromise:
        return role_of(user).label

    @admin.display(description=_("status"), ordering="is_active")
    def state(self, user: User) -> StrOrPromise:
        return ACTIVE if user.is_active else DISABLED

    @admin.action(description=_("Disable"), permissions=["change"])
    def disable(self, request: HttpRequest, chosen: QuerySet[User] | Sequence[User]) -> None:
        users = [user for user in chosen if user.is_active]
        try:
            standing.disable(users, by=cast(User, request.user))
        except Refusal as refusal:
            messages.error(request, str(refusal))
            return
        self._log(request, users, gettext_noop("Disabled the account."))
        done = ngettext("%(count)d account disabled.", "%(count)d accounts disabled.", len(users))
        messages.success(request, done % {"count": len(users)})

    @admin.action(description=_("Enable"), permissions=["change"])
    def enable(self, request: HttpRequest, chosen: QuerySet[User] | Sequence[User]) -> None:
        users = [user for user in chosen if not user.is_active]
        standing.enable(users)
        self._log(request, users, gettext_noop("Enabled the account."))
        done = ngettext("%(count)d account enabled.", "%(count)d accounts enabled.", len(users))
        messages.success(request, done % {"count": len(users)})

    def _button(self, name: str, act: UserView) -> URLPattern:
        def view(request: HttpRequest, user_id: int) -> HttpResponse:
            if not is_admin(request):
                raise PermissionDenied
            return act(request, get_object_or_404(User, pk=user_id))

        guarded = self.admin_site.admin_view(require_POST(view))
        return path(f"<int:user_id>/{name}/", guarded, name=f"accounts_user_{name}")

    def _disable_one(self, request: HttpRequest, user: User) -> HttpResponse:
        self.disable(request, [user])
        return _page_of(user)

    def _enable_one(self, request: HttpRequest, user: User) -> HttpResponse:
        self.enable(request, [user])
        return _page_of(user)

    def _show_reset_link(self, request: HttpRequest, user: User) -> HttpResponse:
        if not user.is_active:
            messages.error(request, _("Enable the account first."))
            return _page_of(user)
        if is_resubmitted(request):
            messages.info(request, _("A link is shown only once. You can make another."))
            return _page_of(user)
        self._log(request, [user], gettext_noop("Made a password reset link."))
        context = {
            **self.admin_site.each_context(request),
            "title": _("Password reset link"),
            "person": user,
            "link": reset_link(user),
            "days": settings.PASSWORD_RESET_TIMEOUT // (24 * 3600),
        }
        return render(request, "admin/accounts/user/reset_link.html", context)

    def _log(self, request: HttpRequest, users: list[User], message: str) -> None:
        for user in users:
            self.log_change(request, user, message)


def _page_of(user: User) -> HttpResponse:
    return redirect("admin:accounts_user_change", user.pk)
