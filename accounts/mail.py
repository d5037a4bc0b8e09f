"""The site's own mail. It is sent at once, because a queue would have to store the links."""

import logging
import time
from collections.abc import Iterable, Mapping
from smtplib import SMTPRecipientsRefused

from django.conf import settings
from django.core.mail import EmailMessage, get_connection
from django.template.loader import render_to_string

from accounts.invitations import Issued
from accounts.links import link_to

logger = logging.getLogger(__name__)


def mail_invitations(invitations: Iterable[Issued], *, seconds: float | None = None) -> set[str]:
    """Return the addresses that the mail server took, within `seconds` if given."""
    messages = (_message("invitation", each.email, {"invitation": each}) for each in invitations)
    return _send(messages, seconds)


def mail_requested(invitation: Issued) -> bool:
    return bool(_send([_message("requested", invitation.email, {"invitation": invitation})]))


def mail_already_joined(email: str) -> bool:
    links = {"sign_in": link_to("account_login"), "reset": link_to("account_reset_password")}
    return bool(_send([_message("already_joined", email, links)]))


def report_failure(error: Exception) -> None:
    logger.error("The mail server did not take a message: %s", type(error).__name__)


def _message(name: str, email: str, context: Mapping[str, object]) -> EmailMessage:
    """A template's first line is the subject."""
    text = render_to_string(f"accounts/mail/{name}.txt", {"site": settings.SITE_URL, **context})
    subject, body = text.strip().split("\n", 1)
    return EmailMessage(settings.ACCOUNT_EMAIL_SUBJECT_PREFIX + subject, body.strip(), to=[email])


def _send(messages: Iterable[EmailMessage], seconds: float | None = None) -> set[str]:
    sent: set[str] = set()
    if not settings.EMAIL_HOST:
        return sent
    started = time.monotonic()
    try:
        with get_connection() as connection:
            for message in messages:
                if seconds is not None and time.monotonic() - started > seconds:
                    break
                try:
                    connection.send_messages([message])
                except (SMTPRecipientsRefused, ValueError) as error:
                    report_failure(error)
                else:
                    sent.update(message.to)
    except (OSError, UnicodeError) as error:
        report_failure(error)
    return sent
