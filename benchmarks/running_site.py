"""The whole product in a data folder of its own, driven through its API as a script would."""

import os
import shutil
import socket
import subprocess
import sys
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import httpx2
import psutil

MANAGE = [sys.executable, str(Path(__file__).parents[1] / "manage.py")]


class Site:
    def __init__(self, environment: dict[str, str], address: str, process: psutil.Process) -> None:
        self.environment, self.address, self.process = environment, address, process

    def command(self, *arguments: str) -> str:
        return subprocess.check_output([*MANAGE, *arguments], env=self.environment, text=True)

    def shell(self, code: str) -> str:
        return self.command("shell", "--verbosity=0", f"--command={code}")

    def newcomer(self) -> "Person":
        email = f"{uuid.uuid4().hex}@example.com"
        return Person(self, email, self.command("create_token", email, "--create-user").strip())

    def workers(self, queue: str) -> list[psutil.Process]:
        children = self.process.children(recursive=True)
        return [child for child in children if f"{queue}@" in " ".join(child.cmdline())]


class Person:
    def __init__(self, site: Site, email: str, token: str) -> None:
        self.site, self.email = site, email
        headers = {"Authorization": f"Bearer {token}"}
        self.web = httpx2.Client(
            base_url=site.address, headers=headers, timeout=120, trust_env=False
        )

    def call(self, method: str, path: str, **request: Any) -> Any:
        return self.web.request(method, f"/api/v1{path}", **request).raise_for_status().json()

    def upload(self, path: str, name: str, content: bytes) -> Any:
        return self.call("POST", path, files={"file": (name, content)})

    def sign_in(self) -> None:
        """Lets `page` work."""
        code = (
            "from django.test import Client; client = Client();"
            f"client.force_login(User.objects.get(email={self.email!r}));"
            "print(*(f'{c.key}={c.value}' for c in client.cookies.values()))"
        )
        self.web.headers["Cookie"] = self.site.shell(code).strip()

    def page(self, path: str) -> str:
        return self.web.get(path).raise_for_status().text


def command_in(home: Path, *arguments: str) -> None:
    subprocess.run([*MANAGE, *arguments], env=_private(home), check=True)


@contextmanager
def running_site(copy_of: Path | None = None) -> Iterator[Site]:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    with TemporaryDirectory(prefix="skillmemory-benchmark-") as home:
        if copy_of:
            shutil.copytree(copy_of, home, dirs_exist_ok=True)
        environment = _private(Path(home))
        command = [*MANAGE, "up", f"--port={port}"]
        up = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE)
        try:
            if not up.stdout.readline():
                raise RuntimeError("The site did not start.")
            yield Site(environment, f"http://127.0.0.1:{port}", psutil.Process(up.pid))
        finally:
            up.terminate()
            up.wait()


def _private(home: Path) -> dict[str, str]:
    own = {"SKILLMEMORY_HOME": str(home), "DATABASE_URL": "", "REDIS_URL": "", "SITE_URL": ""}
    return {name: value for name, value in (os.environ | own).items() if value}


def wait_until(is_done: Callable[[], object], pause: float) -> None:
    while not is_done():
        time.sleep(pause)
