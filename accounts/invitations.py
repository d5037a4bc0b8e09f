"""Invitations. Signing up at an admitted domain is one too, which a person has sent to themselves.

So no account exists before its address is proved, and nobody can take another's in advance.
"""

import re
import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from allauth.account.models import EmailAddress
from django.conf import settings
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.languages import current_language
from accounts.links import link_to
from accounts.models import Invitation, User
from accounts.policy import signup_policy
from accounts.refusals import Refusal
from accounts.tokens import digest_of

REQUEST_LASTS = timedelta(days=1)
KEPT_AFTER_EXPIRY = timedelta(days=30)


@dataclass(frozen=True)
class Issued:
    """The only time that an invitation's link is known."""

    email: str
    link: str
    expires_at: datetime


class UnusableInvitation(Refusal):
    pass


class AlreadyJoined(UnusableInvitation):
    def __init__(self, email: str) -> None:
        super().__init__(_("This address already has an account. Sign in to use it."))
        self.email = email


@transaction.atomic
def invite(emails: Iterable[str], invited_by: User | None = None) -> list[Issued]:
    """Each replaces the address's earlier links. An address that has an account is left out."""
    newcomers = [email for email in dict.fromkeys(map(str.lower, emails)) if not has_account(email)]
    revoke(Invitation.objects.filter(email__in=newcomers))
    lasts = timedelta(days=settings.INVITATION_DAYS)
    return [_issue(email, lasts, invited_by=invited_by) for email in newcomers]


def request_invitation(email: str) -> Issued:
    """Earlier links stay, since anybody can ask in another's name."""
    return _issue(email.lower(), REQUEST_LASTS, is_requested=True)


def revoke(invitations: QuerySet[Invitation]) -> int:
    return invitations.filter(accepted_by=None).delete()[0]


def forget_expired() -> None:
    """An address is not kept for ever for someone who never came."""
    now = timezone.now()
    revoke(Invitation.objects.filter(expires_at__lt=now - KEPT_AFTER_EXPIRY))
    revoke(Invitation.objects.filter(expires_at__lt=now, is_requested=True))


def usable_invitation(secret: str) -> Invitation:
    return _usable(Invitation.objects.filter(digest=digest_of(secret)).first())


@transaction.atomic
def accept(secret: str, password: str) -> User:
    invitations = Invitation.objects.filter(digest=digest_of(secret))
    invitation = _usable(invitations.select_for_update().first())
    try:
        user = User.objects.create_user(invitation.email, password, language=current_language())
    except IntegrityError:
        raise AlreadyJoined(invitation.email) from None
    EmailAddress.objects.create(user=user, email=user.email, primary=True, verified=True)
    invitations.update(accepted_by=user)
    # One that is locked is being accepted too, and waits to learn that it has lost.
    others = Invitation.objects.filter(email=user.email).select_for_update(skip_locked=True)
    revoke(Invitation.objects.filter(pk__in=others))
    return user


def has_account(email: str, *, besides: User | None = None) -> bool:
    users = User.objects.exclude(pk=besides.pk) if besides else User.objects.all()
    verified = EmailAddress.objects.filter(user__in=users, email=email.lower(), verified=True)
    return users.filter(email__iexact=email).exists() or verified.exists()


def _is_disabled_mailbox(email: str) -> bool:
    """Mail to ana+anything@ reaches ana@, who could otherwise sign up again that way."""
    name, _at, domain = email.rpartition("@")
    mailbox = rf"^{re.escape(name.partition('+')[0])}(\+.*)?@{re.escape(domain)}$"
    return User.objects.filter(is_active=False, email__iregex=mailbox).exists()


def _issue(email: str, lasts: timedelta, **fields: object) -> Issued:
    secret = secrets.token_urlsafe(32)
    invitation = Invitation.objects.create(
        email=email, digest=digest_of(secret), expires_at=timezone.now() + lasts, **fields
    )
    return Issued(email, link_to("accept_invitation", secret=secret), invitation.expires_at)


def _usable(invitation: Invitation | None) -> Invitation:
    if not invitation or (invitation.is_requested and not signup_policy().admits(invitation.email)):
        raise UnusableInvitation(_("It may be incomplete, withdrawn, or replaced by a newer one."))
    if invitation.accepted_by_id or has_account(invitation.email):
        raise AlreadyJoined(invitation.email)
    if invitation.is_requested and _is_disabled_mailbox(invitation.email):
        raise AlreadyJoined(invitation.email)
    if invitation.has_expired:
        raise UnusableInvitation(_("It has expired."))
    return invitation
