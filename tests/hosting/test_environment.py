import os
import subprocess
import sys

import pytest
from django.test.utils import override_script_prefix

from accounts.links import link_to
from config.environment import BadVariable
from tests.hosting.loading import settings_with, variables_read


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("SITE_URL", "jobs.example"),
        ("SITE_URL", "https://"),
        ("SITE_URL", "https://jobs.example:port"),
        ("SITE_URL", "https://jobs example"),
        ("SITE_URL", "http://[::1"),
        ("TRUSTED_PROXIES", "nginx"),
        ("HSTS_SECONDS", "1y"),
        ("HSTS_PRELOAD", "maybe"),
        ("TIME_ZONE", "Madrid"),
        ("TIME_ZONE", "../passwd"),
        ("TIME_ZONE", "Europe"),
        ("DATABASE_URL", "mysql://ana:hunter2@localhost/jobs"),
        ("DATABASE_URL", "postgres://ana:hunter2@localhost:port/jobs"),
        ("DATABASE_URL", "hunter2"),
        ("REDIS_URL", "localhost:6379"),
        ("LLM_TIMEOUT", "soon"),
        ("API_RATE_LIMIT", "many"),
        ("STORAGE_LIMIT_MB", "-1"),
        ("EMAIL_PORT", "70000"),
        ("SIGNUP", "closed"),
        ("SIGNUP", "domains"),
        ("SIGNUP_DOMAINS", "*.uni.example"),
        ("SIGNUP_DOMAINS", ".uni.example"),
        ("INVITATION_DAYS", "0"),
    ],
)
def test_a_bad_value_is_refused_by_name(name, value):
    with pytest.raises(BadVariable, match=rf"^{name} must .*\.$") as refusal:
        settings_with(**{name: value})
    assert "hunter2" not in str(refusal.value)


def test_a_refusal_is_one_line_from_any_program():
    command = [sys.executable, "-c", "import config.wsgi"]
    environment = os.environ | {"EMAIL_PORT": "smtp"}
    result = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr == "EMAIL_PORT must be a whole number from 0 to 65535.\n"


def test_an_empty_value_means_the_default():
    def plain(values):
        return {name: value for name, value in values.items() if isinstance(value, str | int)}

    unset = dict.fromkeys(variables_read() - {*os.environ, "EMAIL_USE_TLS"}, "")
    assert "EMAIL_PORT" in unset
    assert plain(settings_with(**unset)) == plain(settings_with())


@pytest.mark.parametrize(
    ("value", "address", "host"),
    [
        ("HTTPS://Jobs.Example:443/", "https://jobs.example", "jobs.example"),
        ("https://me:hunter2@jobs.example/careers/", "https://jobs.example", "jobs.example"),
        ("http://[::1]:8000", "http://[::1]:8000", "[::1]"),
        ("https://año.example", "https://xn--ao-zja.example", "xn--ao-zja.example"),
    ],
)
def test_the_address_is_spelt_as_browsers_send_it(value, address, host):
    found = settings_with(SITE_URL=value)
    assert (found["CSRF_TRUSTED_ORIGINS"], found["ALLOWED_HOSTS"][0]) == ([address], host)


def test_naming_domains_never_leaves_sign_up_open():
    found = settings_with(SIGNUP_DOMAINS="@Uni.example, alumni.example")
    assert found["SIGNUP"] == "domains"
    assert found["SIGNUP_DOMAINS"] == ["uni.example", "alumni.example"]
    with pytest.raises(BadVariable):
        settings_with(SIGNUP="open", SIGNUP_DOMAINS="uni.example")


@pytest.mark.parametrize(
    ("name", "value", "setting"),
    [
        ("SITE_URL", "https://jobs.example/careers/", "https://jobs.example/careers"),
        ("SITE_URL", "http://career_centre:8000", "http://career_centre:8000"),
        ("EMAIL_USE_TLS", "", False),
        ("EMAIL_USE_TLS", "none", False),
        ("EMAIL_USE_TLS", "1", True),
        ("EMAIL_PORT", "0", 0),
        ("DEFAULT_FROM_EMAIL", "careers", "careers"),
        ("API_RATE_LIMIT", "99999999999", 99999999999),
        ("LLM_DAILY_LIMIT", "-1", -1),
        ("LLM_TIMEOUT", "0", 0),
        ("LLM_BASE_URL", "localhost:11434/v1", "localhost:11434/v1"),
    ],
)
def test_a_value_that_a_release_took_keeps_its_meaning(name, value, setting):
    assert settings_with(**{name: value})[name] == setting


@pytest.mark.parametrize("prefix", ["/", "/careers/"])
def test_a_link_holds_the_sites_path_once(settings, prefix):
    settings.SITE_URL = "https://jobs.example/careers"
    with override_script_prefix(prefix):
        assert link_to("account_login") == "https://jobs.example/careers/accounts/login/"
