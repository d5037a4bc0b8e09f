import gc
import os
from typing import Any

from celery import Celery, signals
from django.db import close_old_connections

from config import logs

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

app = Celery("skillmemory")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
app.steps["consumer"].add("config.acknowledging:LateAcknowledgements")
app.steps["consumer"].add("skillmemory.work.presence:Presence")
app.steps["consumer"].add("config.sweeping:Sweeping")
# Celery would connect to Postgres anew for every task, which costs more than most tasks do.
app.add_defaults({"CELERY_DB_REUSE_MAX": 1000})
# Web requests run in threads, which would otherwise each fall back to an unconfigured app.
app.set_default()

signals.setup_logging.connect(logs.keep_in_celery)

_forked_by: set[int] = set()


@signals.worker_before_create_process.connect  # type: ignore[untyped-decorator]
def _share_memory(**signal: Any) -> None:
    """A child's garbage collector would write to every object, and so copy its parent's pages."""
    gc.freeze()
    _forked_by.add(os.getpid())


@signals.worker_process_init.connect  # type: ignore[untyped-decorator]
def _end_if_orphaned(**signal: Any) -> None:
    """Celery has just tied this process to its parent, too late if that was killed meanwhile."""
    if _forked_by and os.getppid() not in _forked_by:
        os._exit(1)


@signals.task_prerun.connect  # type: ignore[untyped-decorator]
def _check_connection(**signal: Any) -> None:
    """As before a request: one that is old, or that Postgres has dropped, is replaced."""
    close_old_connections()


@signals.beat_init.connect  # type: ignore[untyped-decorator]
def _announce_scheduler(**signal: Any) -> None:
    from skillmemory.work.presence import announce_scheduler

    announce_scheduler()
