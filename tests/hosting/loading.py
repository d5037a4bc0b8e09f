import os
import runpy
from unittest import mock

from config import settings


def settings_with(**variables):
    with mock.patch.dict(os.environ, variables):
        return runpy.run_path(settings.__file__)


def variables_read():
    """By the settings, noted as they load."""
    names, look_up = set(), type(os.environ).__getitem__

    def noting(environment, name):
        names.add(name)
        return look_up(environment, name)

    with mock.patch.object(type(os.environ), "__getitem__", noting):
        runpy.run_path(settings.__file__)
    # These are the system's, from which the folders' defaults follow.
    return {name for name in names if name != "HOME" and not name.startswith("XDG_")}
