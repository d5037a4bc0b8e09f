from django.http import HttpRequest


class ForAdmins:
    """No permission that can be given to staff opens these pages: each leads into an account."""

    def has_view_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return is_admin(request)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return is_admin(request)

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return is_admin(request)

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return is_admin(request)


def is_admin(request: HttpRequest) -> bool:
    return request.user.is_active and request.user.is_superuser
