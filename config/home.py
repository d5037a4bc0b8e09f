"""Where an installation keeps its data, its downloads and its secret key."""

import os
import secrets
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

import platformdirs


def data_folder() -> Path:
    return _folder("SKILLMEMORY_HOME", platformdirs.user_data_path("skillmemory"))


def cache_folder() -> Path:
    """Holds only what can be downloaded again, and serves all of a user's data folders."""
    # Postgres refuses to run as root, and the user it runs as cannot enter root's home.
    default = platformdirs.site_cache_path if os.geteuid() == 0 else platformdirs.user_cache_path
    return _folder("SKILLMEMORY_CACHE", default("skillmemory"))


def models_folder() -> Path:
    return _folder("SKILLMEMORY_MODELS", cache_folder() / "models")


def folder_variables() -> dict[str, str]:
    """The same folders, for a process that works in another directory."""
    return {
        "SKILLMEMORY_HOME": str(data_folder()),
        "SKILLMEMORY_CACHE": str(cache_folder()),
        "SKILLMEMORY_MODELS": str(models_folder()),
    }


def create_data_folder() -> Path:
    folder = data_folder()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def secret_key() -> str:
    if key := os.environ.get("SECRET_KEY"):
        return key
    path = secret_key_path()
    if not path.exists():
        create_data_folder()
        _create_secret(path)
    return path.read_text()


def secret_key_path() -> Path:
    return data_folder() / "secret_key"


def new_secret_key() -> str:
    return secrets.token_urlsafe(50)


def _create_secret(path: Path) -> None:
    """The file appears whole and private; of two processes that race, the first wins."""
    with NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
        draft.write(new_secret_key())
        draft.flush()
        os.fsync(draft.fileno())
        path.hardlink_to(draft.name)


def _folder(variable: str, default: Path) -> Path:
    return Path(os.environ.get(variable) or default).expanduser().absolute()
