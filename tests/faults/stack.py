"""What Compose would run, as separate processes on loopback, with a second web server."""

import json
import os
import re
import shlex
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx2
import psutil
import psycopg
import redis
import yaml

from config.local import downloads, processes, unprivileged
from config.local.programs import POSTGRES, VALKEY
from tests.config.installation import MANAGE, eventually, is_alive

HOST = "127.0.0.1"


class Part:
    def __init__(self, name, command, logs, **options):
        self.name, self.log = name, logs / f"{name}.log"
        self._command, self._options = command, options
        self._process = None

    @property
    def is_running(self):
        return self._process is not None and self._process.poll() is None

    def start(self):
        if not self.is_running:
            with self.log.open("a") as log:
                self._process = processes.start(
                    self._command, stdout=log, stderr=subprocess.STDOUT, **self._options
                )

    def children(self):
        return psutil.Process(self._process.pid).children(recursive=True)

    @contextmanager
    def frozen(self):
        """The main process only. A worker's children finish what they have, and get no more."""
        self._process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._process.send_signal(signal.SIGCONT)

    def stop(self, number=signal.SIGKILL):
        """SIGKILL goes to the children too. Any other signal is the main process's to pass on."""
        if self.is_running:
            children = self.children()
            os.killpg(self._process.pid, number)
            self._process.wait()
            assert eventually(lambda: not any(map(is_alive, children)))


class Stack(ExitStack):
    def __init__(self, home: Path):
        """`home` holds a prepared database. The product is told only its address."""
        super().__init__()
        postgres_port, redis_port, *web_ports = (self._reserve_port() for _ in range(4))
        self.sites = [f"http://{HOST}:{port}" for port in web_ports]
        self.database_url = f"postgres://skillmemory@{HOST}:{postgres_port}/skillmemory"
        self.redis_url = f"redis://{HOST}:{redis_port}/0"
        self._home = home
        self._environment = os.environ | {
            "PATH": os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()]),
            "SKILLMEMORY_HOME": str(home / "product"),
            "DATABASE_URL": self.database_url,
            "REDIS_URL": self.redis_url,
            "SITE_URL": self.sites[0],
        }
        self.postgres, self.redis = self._postgres(postgres_port), self._redis(redis_port)
        self.webs = [self._service(f"web-{port}", _web_command(port)) for port in web_ports]
        self.workers = [
            self._service(name, [*_compose_command(name), f"--hostname=celery@{name}"])
            for name in ("interactive-worker", "batch-worker")
        ]
        self.scheduler = self._service("scheduler", _compose_command("scheduler"))
        self.services = [*self.webs, *self.workers, self.scheduler]
        self.callback(self._stop)

    def start(self):
        """Start whatever is not running, as Compose's restart policy would."""
        self.start_servers()
        for service in self.services:
            service.start()
        assert eventually(lambda: all(map(_is_healthy, self.sites))), self.logs()

    def run(self, *arguments):
        """Like any command, it prepares the database first."""
        self.start_servers()
        result = processes.run([*MANAGE, *arguments], env=self._environment, stdout=subprocess.PIPE)
        result.check_returncode()
        return result.stdout

    def connect(self):
        return psycopg.connect(self.database_url, autocommit=True)

    def broker(self):
        return redis.Redis.from_url(self.redis_url)

    def logs(self):
        parts = [self.postgres, self.redis, *self.services]
        return "\n".join(f"{p.name}:\n{p.log.read_text()[-3000:]}" for p in parts if p.log.exists())

    def _reserve_port(self):
        """While a server is down its port refuses connections, and nobody else is given it."""
        holder = self.enter_context(socket.socket())
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind((HOST, 0))
        return holder.getsockname()[1]

    def _postgres(self, port):
        downloads.ensure_program(POSTGRES)
        unprivileged.hand_over(folder := self._home / "postgres")
        command = [
            POSTGRES.executable("postgres"),
            *("-D", "/proc/self/cwd"),
            *(f"--listen_addresses={HOST}", f"--port={port}", "--unix_socket_directories="),
        ]
        return Part("postgres", command, self._home, **unprivileged.as_owner_of(folder))

    def _redis(self, port):
        downloads.ensure_program(VALKEY)
        program, *options = _compose_command("redis")
        command = [VALKEY.executable(program), *options, "--bind", HOST, "--port", str(port)]
        return Part("redis", command, self._home, cwd=self._home)

    def _service(self, name, command):
        return Part(name, command, self._home, env=self._environment)

    def start_servers(self):
        self.postgres.start()
        self.redis.start()
        assert eventually(self._servers_answer), self.logs()

    def _servers_answer(self):
        with suppress(psycopg.OperationalError, redis.RedisError), self.broker() as broker:
            self.connect().close()
            return broker.ping()

    def _stop(self):
        for part in [*self.services, self.redis]:
            part.stop()
        self.postgres.stop(signal.SIGQUIT)


def _web_command(port):
    dockerfile = (processes.SOURCE_ROOT / "Dockerfile").read_text().replace("\\\n", "")
    command = json.loads(re.search(r"^CMD (.*)", dockerfile, re.MULTILINE)[1])
    elsewhere = [word for word in command if not word.startswith(("--host=", "--port="))]
    return [*elsewhere, f"--host={HOST}", f"--port={port}"]


def _compose_command(service):
    compose = yaml.safe_load((processes.SOURCE_ROOT / "docker-compose.yml").read_text())
    command = compose["services"][service]["command"]
    return shlex.split(command) if isinstance(command, str) else command


def _is_healthy(site):
    with suppress(httpx2.TransportError):
        return httpx2.get(f"{site}/healthz", trust_env=False, verify=False).is_success
