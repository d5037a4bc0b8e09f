"""Find a Chromium for the browser tests."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import Browser, Error, Playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
OFFLINE_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def launch_chromium(playwright: Playwright) -> Browser:
    """The one on PATH, or else Playwright's own. With neither, CI fails and anyone else skips."""
    if path := next(filter(None, map(shutil.which, NAMES)), None):
        return playwright.chromium.launch(executable_path=path, args=OFFLINE_FLAGS)
    path = playwright.chromium.executable_path
    if not Path(path).exists():
        _download_chromium()
    try:
        return playwright.chromium.launch(executable_path=path, args=OFFLINE_FLAGS)
    except Error:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("The browser tests need Chromium on PATH, and Playwright could not provide one.")


@cache
def _download_chromium() -> None:
    command = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    subprocess.run(command, check=False)
