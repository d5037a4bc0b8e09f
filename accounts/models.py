from typing import Any, ClassVar

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models.functions import Lower
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(email__iexact=username)

    def create_user(self, email: str, password: str | None = None, **fields: Any) -> "User":
        user = self.model(email=email.lower(), **fields)
        user.set_password(password)
        user.save()
        return user

    def create_superuser(self, email: str, password: str | None = None, **fields: Any) -> "User":
        return self.create_user(email, password, is_staff=True, is_superuser=True, **fields)


class User(AbstractBaseUser, PermissionsMixin):
    email = models.EmailField(_("e-mail address"), unique=True)
    language = models.CharField(_("language"), max_length=2, choices=settings.LANGUAGES, blank=True)
    is_active = models.BooleanField(_("active"), default=True)
    is_staff = models.BooleanField(_("may open the admin"), default=False)
    date_joined = models.DateTimeField(_("date joined"), auto_now_add=True)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = EMAIL_FIELD = "email"

    class Meta:
        verbose_name = _("user")
        verbose_name_plural = _("users")
        constraints = [models.UniqueConstraint(Lower("email"), name="one_user_per_email")]


class Invitation(models.Model):
    """A link that makes one account, for one address. Only its hash is kept."""

    email = models.EmailField(_("e-mail address"), db_index=True)
    digest = models.CharField(max_length=64, unique=True)
    # Asked for on the sign-up page, by someone who claims an address at an admitted domain.
    is_requested = models.BooleanField(default=False)
    invited_by = models.ForeignKey(
        User, models.SET_NULL, null=True, related_name="+", verbose_name=_("invited by")
    )
    accepted_by = models.OneToOneField(User, models.CASCADE, null=True, related_name="invitation")
    created_at = models.DateTimeField(auto_now_add=True)
    expires_at = models.DateTimeField(_("expires"))

    class Meta:
        verbose_name = _("invitation")
        verbose_name_plural = _("invitations")

    def __str__(self) -> str:
        return self.email

    @property
    def has_expired(self) -> bool:
        return self.expires_at <= timezone.now()


class Scope(models.TextChoices):
    """Each includes those before it."""

    READ = "read"
    PROPOSE = "propose"
    CONFIRM = "confirm"

    @property
    def with_narrower(self) -> list[str]:
        return Scope.values[: Scope.values.index(self) + 1]


class Token(models.Model):
    """An API token. Only its hash is kept."""

    owner = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=80)
    digest = models.CharField(max_length=64, unique=True)
    scopes = ArrayField(models.CharField(max_length=10, choices=Scope))
    created_at = models.DateTimeField(auto_now_add=True)
    last_used_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return self.name

    @property
    def acts_as_owner(self) -> bool:
        return Scope.CONFIRM in self.scopes

    @property
    def scope(self) -> Scope:
        """The widest that it has."""
        return next((scope for scope in reversed(Scope) if scope in self.scopes), Scope.READ)

    def allows(self, scope: str) -> bool:
        return scope in self.scope.with_narrower


class RequestCount(models.Model):
    """How many requests a person's tokens have made in the current minute."""

    owner = models.ForeignKey(User, models.CASCADE, related_name="request_counts")
    is_costly = models.BooleanField()
    count = models.PositiveIntegerField()
    resets_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["owner", "is_costly"], name="one_count_per_limit")
        ]

    def __str__(self) -> str:
        return f"{self.count} until {self.resets_at}"
