"""The optional servers of others. Neither is sent a message or a prompt."""

from email.utils import parseaddr
from http import HTTPStatus
from smtplib import SMTPAuthenticationError, SMTPNotSupportedError

import httpx2
from django.conf import settings
from django.core import mail

from config.doctor.report import Findings, note, ok, problem
from config.local.messages import first_line
from config.local.outside import CONNECT_SECONDS


def mail_server() -> Findings:
    if settings.EMAIL_HOST:
        if "@" not in parseaddr(settings.DEFAULT_FROM_EMAIL)[1]:
            yield problem("The sender is no e-mail address.", "Correct DEFAULT_FROM_EMAIL.")
        yield from _sign_in_to_mail()
    elif settings.SIGNUP == "domains":
        yield problem(
            "Sign-up is limited to verified domains, but no mail can be sent to verify an address.",
            "Set EMAIL_HOST, or set SIGNUP=invitation.",
        )
    else:
        yield ok("none is set; the command reset_link resets a password")


def language_model() -> Findings:
    if not settings.LLM_BASE_URL:
        yield ok("none is set, and none is needed")
        return
    if not settings.LLM_MODEL:
        yield problem("LLM_BASE_URL is set, but no model is named.", "Set LLM_MODEL.")
    try:
        response = httpx2.get(
            f"{settings.LLM_BASE_URL.rstrip('/')}/models",
            headers={"Authorization": f"Bearer {settings.LLM_API_KEY or 'none'}"},
            timeout=CONNECT_SECONDS,
        )
    except (httpx2.HTTPError, httpx2.InvalidURL, UnicodeError) as error:
        # Its message may quote the key.
        yield problem(
            f"Nothing answers at LLM_BASE_URL ({type(error).__name__}).",
            "Start that server, or correct or unset LLM_BASE_URL.",
        )
    else:
        yield from _verdict_on(response.status_code)


def _sign_in_to_mail() -> Findings:
    server = f"{settings.EMAIL_HOST}:{settings.EMAIL_PORT}"
    try:
        with mail.get_connection(timeout=CONNECT_SECONDS):
            pass
    except SMTPAuthenticationError:
        yield problem(
            f"{server} refuses the sign-in.", "Correct EMAIL_HOST_USER and EMAIL_HOST_PASSWORD."
        )
    except UnicodeError:
        # Its message would quote a letter of the password.
        yield problem(
            "The mail server's name, user or password cannot be sent.",
            "Use only ASCII in EMAIL_HOST, EMAIL_HOST_USER and EMAIL_HOST_PASSWORD.",
        )
    except SMTPNotSupportedError as error:
        yield problem(f"{server}: {first_line(error)}.", "Check EMAIL_PORT and EMAIL_USE_TLS.")
    except OSError as error:
        yield problem(
            f"Cannot reach {server}: {first_line(error)}.",
            "Check EMAIL_HOST, EMAIL_PORT and EMAIL_USE_TLS.",
        )
    else:
        yield ok(f"{server} answers")


def _verdict_on(status: int) -> Findings:
    answer = f"The server at LLM_BASE_URL answers {status}"
    if status == HTTPStatus.OK:
        yield ok("the server at LLM_BASE_URL answers")
    elif status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
        yield problem(f"{answer}: it refuses the key.", "Correct LLM_API_KEY.")
    elif status >= HTTPStatus.INTERNAL_SERVER_ERROR and status != HTTPStatus.NOT_IMPLEMENTED:
        yield problem(f"{answer}.", "Look at that server's log.")
    else:
        yield note(f"{answer} when asked for its models.", "The address usually ends in /v1.")
