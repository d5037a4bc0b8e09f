from collections.abc import Iterable
from typing import Any, cast

from django import forms
from django.conf import settings
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext, pgettext_lazy
from django_stubs_ext import StrOrPromise

from accounts import invitations
from accounts.addresses import addresses_in
from accounts.admin.access import ForAdmins, is_admin
from accounts.mail import mail_invitations
from accounts.models import Invitation, User
from accounts.refusals import Refusal
from accounts.resubmission import is_resubmitted

MAX_AT_ONCE = 500
# The links are shown only in the reply, so it must leave before a proxy gives up on it.
MAILING_SECONDS = 30

STATES = {
    "waiting": pgettext_lazy("invitation", "Waiting"),
    "accepted": pgettext_lazy("invitation", "Accepted"),
    "expired": pgettext_lazy("invitation", "Expired"),
}


class AddressesForm(forms.Form):
    addresses = forms.CharField(
        widget=forms.Textarea({"rows": 8, "spellcheck": "false", "autocapitalize": "off"})
    )

    def clean_addresses(self) -> list[str]:
        try:
            addresses = addresses_in(self.cleaned_data["addresses"])
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None
        if len(addresses) > MAX_AT_ONCE:
            message = _("Invite %(limit)d people at most at a time.")
            raise forms.ValidationError(message % {"limit": MAX_AT_ONCE})
        return addresses


class StateFilter(admin.SimpleListFilter):
    title = _("status")
    parameter_name = "status"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Iterable[tuple[str, StrOrPromise]]:
        return STATES.items()

    def queryset(self, request: HttpRequest, rows: QuerySet[Invitation]) -> QuerySet[Invitation]:
        match self.value():
            case "waiting":
                return rows.filter(accepted_by=None, expires_at__gt=timezone.now())
            case "expired":
                return rows.filter(accepted_by=None, expires_at__lte=timezone.now())
            case "accepted":
                return rows.exclude(accepted_by=None)
        return rows


class InvitationAdmin(ForAdmins, admin.ModelAdmin[Invitation]):
    list_display = ["email", "state", "expires_at", "invited_by"]
    list_display_links = None
    list_filter = [StateFilter]
    list_select_related = ["invited_by"]
    show_facets = admin.ShowFacets.NEVER
    search_fields = ["email"]
    ordering = ["-created_at"]
    fields = ["email", "state", "expires_at", "invited_by"]
    actions = ["renew", "revoke"]

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        """Deleting would copy the address into the admin's log, which erasure cannot trace."""
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Invitation]:
        return super().get_queryset(request).filter(is_requested=False)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": _("Invitations")})

    def add_view(self, request: HttpRequest, *arguments: Any, **options: Any) -> HttpResponse:
        if not is_admin(request):
            raise PermissionDenied
        form = AddressesForm(request.POST if request.method == "POST" else None)
        if not form.is_valid():
            context = {"form": form, "days": settings.INVITATION_DAYS}
            return self._page(request, "invite", _("Invite people"), context)
        if is_resubmitted(request):
            messages.info(request, _("Those invitations were already made, and their links work."))
            return redirect("admin:accounts_invitation_changelist")
        return self._invite(request, form.cleaned_data["addresses"])

    @admin.display(description=_("status"))
    def state(self, invitation: Invitation) -> StrOrPromise:
        if invitation.accepted_by_id:
            return STATES["accepted"]
        return STATES["expired" if invitation.has_expired else "waiting"]

    @admin.action(description=_("Invite again, with new links"))
    def renew(self, request: HttpRequest, chosen: QuerySet[Invitation]) -> HttpResponse:
        emails = chosen.filter(accepted_by=None).values_list("email", flat=True)
        form = AddressesForm(initial={"addresses": "\n".join(emails)})
        context = {"form": form, "days": settings.INVITATION_DAYS}
        return self._page(request, "invite", _("Invite people"), context)

    @admin.action(description=_("Revoke"))
    def revoke(self, request: HttpRequest, chosen: QuerySet[Invitation]) -> None:
        count = invitations.revoke(chosen)
        message = ngettext(
            "%(count)d link no longer works.", "%(count)d links no longer work.", count
        )
        messages.success(request, message % {"count": count})

    def _invite(self, request: HttpRequest, addresses: list[str]) -> HttpResponse:
        issued = invitations.invite(addresses, cast(User, request.user))
        mailed = mail_invitations(issued, seconds=MAILING_SECONDS)
        context = {
            "issued": issued,
            "mailed": mailed,
            "members": sorted(set(addresses) - {invitation.email for invitation in issued}),
        }
        return self._page(request, "links", _("Invitation links"), context)

    def _page(
        self, request: HttpRequest, name: str, title: StrOrPromise, context: dict[str, Any]
    ) -> HttpResponse:
        context = {**self.admin_site.each_context(request), "title": title, **context}
        return render(request, f"admin/accounts/invitation/{name}.html", context)
