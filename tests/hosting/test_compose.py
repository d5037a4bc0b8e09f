import os
import re
import subprocess
import time

import yaml
from celery import Celery
from django.conf import settings

from config import heartbeat, home
from tests.hosting.loading import variables_read
from tests.servers import SETTINGS_OF_A_REAL_SITE

SERVICES = yaml.safe_load((settings.ASSETS / "docker-compose.yml").read_text())["services"]
OURS = {name: service for name, service in SERVICES.items() if "build" in service}
DOCKERFILE = (settings.ASSETS / "Dockerfile").read_text()


def test_compose_passes_every_variable_that_the_settings_read():
    needed = variables_read() - set(re.findall(r"(\w+)=/", DOCKERFILE))
    assert "SIGNUP" in needed
    for name, service in OURS.items():
        assert needed - set(service["environment"]) == set(), name


def test_the_tests_take_none_from_the_shell():
    replaced = {"DATABASE_URL", "REDIS_URL", *home.folder_variables()}
    assert variables_read() - replaced - set(SETTINGS_OF_A_REAL_SITE) == set()


def test_whatever_keeps_running_has_a_health_check():
    assert [name for name, service in SERVICES.items() if "healthcheck" not in service] == [
        "prepare"
    ]


def test_the_health_check_passes_only_just_after_a_heartbeat(settings, tmp_path):
    file = settings.HEARTBEAT_FILE = str(tmp_path / "heartbeat")

    def is_healthy():
        command = SERVICES["scheduler"]["healthcheck"]["test"].replace("$$", "$")
        environment = os.environ | {"HEARTBEAT_FILE": file}
        return not subprocess.run(command, shell=True, env=environment).returncode

    assert not is_healthy()
    idle = heartbeat.Scheduler(Celery(set_as_current=False), lazy=True)
    assert idle.tick() <= heartbeat.SECONDS
    assert is_healthy()
    os.utime(file, (time.time() - 40,) * 2)
    assert not is_healthy()
