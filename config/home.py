"""Where an installation keeps its data, and the secret key that lives there."""

import os
import secrets
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    return Path(os.environ.get("SKILLMEMORY_HOME") or platformdirs.user_data_dir("skillmemory"))


def models_folder() -> Path:
    return Path(os.environ.get("SKILLMEMORY_MODELS") or data_folder() / "models")


def secret_key() -> str:
    if key := os.environ.get("SECRET_KEY"):
        return key
    path = data_folder() / "secret_key"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
        path.write_text(secrets.token_urlsafe(50))
    return path.read_text()
