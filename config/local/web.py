"""What Granian's worker process loads under `up`."""

import multiprocessing
import os
import signal

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler

from config import logs
from config.local.processes import die_with_parent


def load_application() -> WSGIHandler:
    # Otherwise this process would keep the port after Granian's main process was killed.
    die_with_parent(signal.SIGKILL)
    if (parent := multiprocessing.parent_process()) and parent.pid != os.getppid():
        os._exit(1)
    from config.wsgi import application

    # Granian has set up logs of its own since the launcher loaded the site, and they quote errors.
    logs.configure(settings.LOGGING)
    return application
