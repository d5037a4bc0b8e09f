"""The admin's pages about people. `exchange.admin` registers that of users, and adds erasure."""

from allauth.account.admin import EmailAddressAdmin
from allauth.account.decorators import secure_admin_login
from allauth.account.models import EmailAddress
from django.contrib import admin
from django.contrib.auth.admin import GroupAdmin
from django.contrib.auth.models import Group
from django.http import HttpRequest

from accounts.admin.access import ForAdmins
from accounts.admin.invitations import InvitationAdmin
from accounts.admin.users import UserAdmin
from accounts.models import Invitation

__all__ = ["UserAdmin"]

# The admin's own sign-in form has no rate limit.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]
admin.site.site_header = admin.site.site_title = "Skill Memory"
admin.site.register(Invitation, InvitationAdmin)
admin.site.unregister([EmailAddress, Group])


class Unlisted(ForAdmins):
    """The libraries' own pages, which a host has no need of, and which can open an account."""

    def has_module_permission(self, request: HttpRequest) -> bool:
        return False


@admin.register(EmailAddress)
class UnlistedAddressAdmin(Unlisted, EmailAddressAdmin):  # type: ignore[misc]
    pass


@admin.register(Group)
class UnlistedGroupAdmin(Unlisted, GroupAdmin):
    pass
