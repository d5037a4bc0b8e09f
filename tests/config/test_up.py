import signal
import socket
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from config.local import processes
from config.local.services import NICENESS
from tests.config.installation import (
    Installation,
    descendants,
    eventually,
    finish,
    is_alive,
    refusal_in,
)

ASK_FOR_WORK = """
from django.utils import timezone
from skillmemory.work.models import Queue
for queue in Queue:
    Work.objects.create(chore="gone", subject_id=1, queue=queue, requeue_at=timezone.now())
"""
AWAIT_WORKERS = """
import time
while Work.objects.filter(chore="gone", attempts=0).exists():
    time.sleep(0.2)
print(Work.objects.filter(chore="gone").delete()[0])
"""
# A fork is fatal, as it can be there. The libraries get their macOS defaults, the launcher is told
# that it is on a Mac, and a worker's process loads the product more slowly than Celery expects.
AS_ON_MACOS = """
import multiprocessing, os, sys, time, types, billiard
os.fork = lambda: sys.exit("It forked.")
multiprocessing.set_start_method("spawn")
billiard.context._default_context._default_context = billiard.get_context("spawn")
if "up" in sys.orig_argv:
    sys.path.insert(0, os.path.dirname(sys.orig_argv[1]))
    from config.local import services
    services.sys = types.SimpleNamespace(**vars(sys) | {"platform": "darwin"})
    services.NICENESS = services.SLIGHT_NICENESS = 0  # Or other tests would starve the workers.
elif "billiard.spawn" in " ".join(sys.orig_argv):
    from celery.signals import worker_process_init
    worker_process_init.connect(lambda **signal: time.sleep(5), weak=False)
"""
# A worker's children and the second web process only get going once their parent has been killed.
WITH_LATE_CHILDREN = """
import os, sys, time
forks = []
def wait_for_the_parents_end():
    is_late = "worker" in sys.argv or (sys.argv[0].startswith("granian") and len(forks) > 1)
    while is_late and os.getppid() == forks[-1]:
        time.sleep(0.1)
def count():
    forks[:] = [pid for pid in forks if pid == os.getpid()] + [os.getpid()]
os.register_at_fork(before=count, after_in_child=wait_for_the_parents_end)
"""


class TestWhileRunning:
    @pytest.fixture(scope="class")
    @staticmethod
    def site(home_with_two_users: Path) -> Installation:
        return Installation(home_with_two_users)

    @pytest.fixture(scope="class", autouse=True)
    @staticmethod
    def launcher(site: Installation) -> Iterator[psutil.Process]:
        yield psutil.Process(site.up().pid)
        site.stop()

    def test_it_is_healthy_once_it_prints_its_address(self, site):
        assert site.is_healthy()

    def test_only_the_web_server_listens_and_only_on_loopback(self, site, launcher):
        listening = {
            tuple(connection.laddr)
            for process in launcher.children(recursive=True)
            for connection in process.net_connections()
            if connection.status == psutil.CONN_LISTEN
        }
        assert listening == {("127.0.0.1", site.port)}

    @pytest.mark.skipif(not Path("/proc/self/autogroup").exists(), reason="No autogroups here.")
    def test_the_batch_worker_gives_way_to_the_other_services(self, launcher):
        (worker,) = (p for p in launcher.children() if "--queues=batch" in " ".join(p.cmdline()))
        group = Path(f"/proc/{worker.pid}/autogroup")
        assert eventually(lambda: group.read_text().endswith(f"nice {NICENESS}\n"))
        assert worker.nice() > launcher.nice()

    def test_no_service_keeps_the_launchers_locks(self, launcher):
        def locks_of(process):
            return [file.path for file in process.open_files() if "/locks/" in file.path]

        services = [p for p in launcher.children() if "config.local.keeper" not in p.cmdline()]
        assert locks_of(launcher)
        assert [locks_of(service) for service in services] == [[]] * 5

    def test_a_second_copy_is_told_where_the_first_is(self, site):
        assert f"already running at {site.address}" in refusal_in(site.run("up"))

    def test_a_command_prints_links_to_it_and_leaves_it_running(self, site):
        assert site.run("reset_link", "ana@example.com").stdout.startswith(site.address)
        assert site.is_healthy()

    def test_a_web_process_that_dies_is_replaced_and_the_other_goes_on(self, site, launcher):
        (server,) = (p for p in launcher.children() if "granian" in " ".join(p.cmdline()))
        victim, sibling = _web_processes(server)
        victim.kill()

        def is_replaced():
            return len(set(_web_processes(server)) - {victim}) == 2

        assert eventually(lambda: not is_alive(sibling) or is_replaced())
        assert eventually(site.is_healthy)
        assert is_alive(sibling)

    @pytest.mark.parametrize(
        "marks",
        [
            ["granian", "--queues=batch", "beat", "local.embedding"],
            ["bin/postgres", "valkey-server"],
            ["keeper"],
        ],
        ids=["services", "servers", "keepers"],
    )
    def test_what_crashes_is_restarted(self, site, launcher, marks):
        victims = [
            process
            for process in launcher.children(recursive=True)
            if _is_main_process(process, marks)
        ]
        family = [*victims, *(child for victim in victims for child in victim.children())]
        assert len(victims) >= len(marks)
        for victim in victims:
            victim.kill()
        assert eventually(lambda: not any(map(is_alive, family)))
        assert eventually(site.is_healthy)

    def test_the_sweeper_still_gets_work_to_both_workers(self, site):
        script = f"--command={ASK_FOR_WORK}{AWAIT_WORKERS}"
        assert site.run("shell", "--verbosity=0", script).stdout == "2\n"


def _web_processes(server: psutil.Process) -> list[psutil.Process]:
    with suppress(psutil.NoSuchProcess):
        return [p for p in server.children() if "resource_tracker" not in " ".join(p.cmdline())]
    return []


def _is_main_process(process: psutil.Process, marks: list[str]) -> bool:
    with suppress(psutil.NoSuchProcess):
        command = process.cmdline()
        is_keeper = "config.local.keeper" in command
        text = "keeper" if is_keeper else " ".join(command)
        is_child = command == process.parent().cmdline() or " worker-" in text
        return not is_child and any(mark in text for mark in marks)
    return False


def _stops_cleanly(launcher: processes.Process, stop: signal.Signals) -> None:
    family = descendants(launcher)
    launcher.send_signal(stop)
    result = finish(launcher)
    assert result.returncode == 0
    assert "Traceback" not in result.stderr
    assert not any(map(is_alive, family))


def test_after_each_kind_of_kill_it_starts_again_with_its_data_and_ctrl_c_stops_it(
    established, tmp_path
):
    (tmp_path / "sitecustomize.py").write_text(WITH_LATE_CHILDREN)
    launcher = established.up(PYTHONPATH=str(tmp_path))
    family = descendants(launcher)
    launcher.kill()
    launcher = established.up()
    assert eventually(lambda: not any(map(is_alive, family)))

    established.run("shell", "--command=User.objects.filter(pk=1).update(is_staff=True)")
    for process in [launcher, *descendants(launcher)]:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    launcher = established.up()
    count_staff = "--command=print(User.objects.filter(is_staff=True).count())"
    assert established.run("shell", "--verbosity=0", count_staff).stdout == "1\n"
    _stops_cleanly(launcher, signal.SIGINT)


def test_it_starts_offline_and_a_command_keeps_its_servers_when_it_stops(
    established, closed_port, tmp_path
):
    started, stopped = tmp_path / "started", tmp_path / "stopped"
    script = f"""--command=import os, time
os.mkdir({str(started)!r})
while not os.path.exists({str(stopped)!r}):
    time.sleep(0.1)
print(User.objects.count())"""
    nowhere = f"http://127.0.0.1:{closed_port}"
    offline = {"HF_ENDPOINT": nowhere, "SKILLMEMORY_CONDA_CHANNEL": nowhere}
    command = established.start("shell", "--verbosity=0", script, **offline)
    assert eventually(started.exists)
    _stops_cleanly(established.up(**offline), signal.SIGTERM)
    stopped.touch()
    assert finish(command).stdout == "2\n"


def test_on_macos_nothing_forks_and_work_is_still_done(established, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(AS_ON_MACOS)
    family = descendants(established.up(PYTHONPATH=str(tmp_path)))
    script = f"--command={ASK_FOR_WORK}{AWAIT_WORKERS}"
    assert established.run("shell", "--verbosity=0", script).stdout == "2\n"
    established.stop()
    assert not any(map(is_alive, family))


def test_a_busy_port_is_refused_even_if_its_holder_would_share_it(fresh):
    with socket.create_server(("127.0.0.1", fresh.port), reuse_port=True):
        refusal = refusal_in(fresh.run("up", f"--port={fresh.port}"))
    assert f"port {fresh.port}: address already in use" in refusal
