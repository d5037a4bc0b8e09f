"""The three kinds of account, in terms of Django's flags and one group."""

from django.contrib.auth.models import Group, Permission
from django.db import models
from django.utils.translation import pgettext_lazy

from accounts.models import User

CURATORS = "Curators"


class Role(models.TextChoices):
    SEEKER = "seeker", pgettext_lazy("role", "Job seeker")
    CURATOR = "curator", pgettext_lazy("role", "Curator")
    ADMIN = "admin", pgettext_lazy("role", "Admin")


def role_of(user: User) -> Role:
    if user.is_superuser:
        return Role.ADMIN
    return Role.CURATOR if user.is_staff else Role.SEEKER


def other_groups() -> models.QuerySet[Group]:
    """Those that the host has made."""
    return Group.objects.exclude(name=CURATORS)


def give_role(user: User, role: Role) -> None:
    curators, _ = Group.objects.get_or_create(name=CURATORS)
    if role == Role.CURATOR:
        curators.permissions.add(Permission.objects.get(codename="curate"))
        user.groups.add(curators)
    else:
        user.groups.remove(curators)
    user.is_staff, user.is_superuser = role != Role.SEEKER, role == Role.ADMIN
    user.save(update_fields=["is_staff", "is_superuser"])
