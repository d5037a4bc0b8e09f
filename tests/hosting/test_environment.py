import os
import subprocess
import sys

import pytest

from config.environment import BadVariable
from tests.hosting.loading import settings_with, variables_read


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("SITE_URL", "jobs.example"),
        ("SITE_URL", "https://jobs.example/careers"),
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
        ("LLM_BASE_URL", "localhost:11434/v1"),
        ("LLM_TIMEOUT", "nan"),
        ("API_RATE_LIMIT", "-1"),
        ("EMAIL_PORT", "70000"),
        ("DEFAULT_FROM_EMAIL", "Careers"),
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
    assert result.stderr == "EMAIL_PORT must be a whole number from 1 to 65535.\n"


def test_an_empty_value_means_the_default():
    def plain(values):
        return {name: value for name, value in values.items() if isinstance(value, str | int)}

    unset = dict.fromkeys(variables_read() - set(os.environ), "")
    assert "EMAIL_USE_TLS" in unset
    assert plain(settings_with(**unset)) == plain(settings_with())


@pytest.mark.parametrize(
    ("value", "address", "host"),
    [
        ("HTTPS://Jobs.Example:443/", "https://jobs.example", "jobs.example"),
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
