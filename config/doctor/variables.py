"""The settings. Each bad variable is set aside, so that all else can still be checked."""

import os
import runpy
from urllib.parse import urlsplit

import django
from django.conf import settings
from django.core import checks

from config.doctor.report import Findings, note, ok, problem
from config.environment import BadVariable

# Other findings say the same as these, with a fix that suits this product.
_SAID_ELSEWHERE = {"security.W009", "security.W018", "accounts.W001"}


def set_aside_bad_variables() -> dict[str, str]:
    """Return what is wrong with each."""
    faults: dict[str, str] = {}
    while fault := _first_fault():
        name = fault.split()[0]
        faults[name] = fault
        del os.environ[name]
    return faults


def variables(faults: dict[str, str]) -> Findings:
    for name, fault in faults.items():
        yield problem(fault, f"Correct or unset {name}.")
    if not faults:
        yield ok("every variable can be read")


def load_product() -> Findings:
    """It has something to report only if this fails."""
    django.setup()
    yield from ()


def limits() -> Findings:
    for name in ("API_RATE_LIMIT", "API_COSTLY_RATE_LIMIT", "LLM_DAILY_LIMIT"):
        if getattr(settings, name) < 0:
            yield problem(f"{name} is below 0, which allows nothing.", f"Correct or unset {name}.")
    if not settings.LLM_TIMEOUT > 0:
        yield problem("LLM_TIMEOUT leaves no time for a call.", "Correct or unset LLM_TIMEOUT.")


def is_hosted() -> bool:
    """As against being for the one person at this machine."""
    return _is_https() or settings.ALLOWED_HOSTS[0] not in settings.LOOPBACK_HOSTS


def security() -> Findings:
    findings = [*_exposure(), *_system_checks()]
    passed = "Django's deployment checks pass" if is_hosted() else "for this machine only"
    yield from findings or [ok(passed)]


def _first_fault() -> str:
    try:
        runpy.run_module("config.settings")
    except BadVariable as error:
        return str(error)
    return ""


def _is_https() -> bool:
    return urlsplit(settings.SITE_URL).scheme == "https"


def _exposure() -> Findings:
    if settings.DEBUG:
        level = problem if is_hosted() else note
        yield level("Error pages show code and data to any visitor.", "Unset SKILLMEMORY_DEBUG.")
    if is_hosted() and not _is_https():
        yield problem(
            "SITE_URL is plain HTTP, so passwords and CVs cross the network unencrypted.",
            "Put the site behind a proxy with TLS, and set SITE_URL to its https address.",
        )
    if _is_https() and not settings.TRUSTED_PROXIES:
        yield note(
            "No proxy is trusted, so all visitors share one address's rate limits.",
            "Set TRUSTED_PROXIES to the proxy's address.",
        )


def _system_checks() -> Findings:
    for message in checks.run_checks(include_deployment_checks=_is_https()):
        if not message.is_silenced() and message.id not in _SAID_ELSEWHERE:
            level = problem if message.is_serious() else note
            yield level(f"{message.msg} ({message.id})", message.hint or "")
