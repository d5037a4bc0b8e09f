"""Where the embedding model comes from: a repository on the hub, or a folder of the host's."""

import hashlib
import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

VARIABLE = "SKILLMEMORY_EMBEDDER"
MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"

_HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*", re.ASCII)
# With its revision, a name must fit the columns that hold it.
_LONGEST_NAME, _DIGITS = 80, 12

# Gives the path of one of the model's files, or raises FileNotFoundError.
Fetch = Callable[[str], Path]


class UnsupportedModel(Exception):
    """Its message says why, as the end of a sentence about the model."""


@dataclass(frozen=True)
class Repository:
    name: str
    revision: str

    def __str__(self) -> str:
        return self.name if self.revision == "main" else f"{self.name}@{self.revision}"

    @property
    def cache_name(self) -> str:
        mark = REVISION[:8] if self == DEFAULT else _digest(str(self))
        return f"{_slug(self.name.rpartition('/')[2])}-{mark}"

    def open(self, downloads: Path) -> tuple[str, Fetch]:
        """The model's identity, and its files. A branch is followed once, to its commit."""
        from huggingface_hub import hf_hub_download
        from huggingface_hub.errors import EntryNotFoundError

        commit = REVISION if self == DEFAULT else self._commit()

        def fetch(file: str) -> Path:
            try:
                return Path(hf_hub_download(self.name, file, revision=commit, local_dir=downloads))
            except EntryNotFoundError as error:
                if self == DEFAULT:
                    raise
                raise FileNotFoundError(file) from error

        # The default has always been stored under its bare name.
        is_default = (self.name, commit) == (MODEL, REVISION)
        return MODEL if is_default else f"{self.name[:_LONGEST_NAME]}@{commit[:_DIGITS]}", fetch

    def _commit(self) -> str:
        from huggingface_hub import get_hf_file_metadata, hf_hub_url
        from huggingface_hub.errors import HfHubHTTPError

        if not _HUB_NAME.fullmatch(self.name):
            raise UnsupportedModel("it is neither OWNER/NAME on the hub nor a folder's full path")
        try:
            found = get_hf_file_metadata(
                hf_hub_url(self.name, "config.json", revision=self.revision)
            )
        except HfHubHTTPError as error:
            if error.response.status_code not in (401, 403, 404):
                raise
            raise UnsupportedModel("the hub has no such public model or revision") from None
        return found.commit_hash or self.revision


@dataclass(frozen=True)
class Folder:
    path: Path

    def __str__(self) -> str:
        return str(self.path)

    @property
    def cache_name(self) -> str:
        """It changes when a file does, without anything having to be read."""
        states = [(file, file.stat().st_size, file.stat().st_mtime_ns) for file in self._files()]
        return f"{_slug(self.path.name)}-{_digest(repr((self.path, states)))}"

    def open(self, downloads: Path) -> tuple[str, Fetch]:
        """Its identity is its contents, so copies on several machines are one model."""
        if not self.path.is_dir():
            raise UnsupportedModel("there is no such folder")
        digests = []
        for file in self._files():
            with file.open("rb") as contents:
                digests.append(hashlib.file_digest(contents, "sha256").hexdigest())
        return f"folder@{_digest(''.join(digests))}", lambda file: self.path / file

    def _files(self) -> list[Path]:
        patterns = ("*.json", "*.model", "*.safetensors", "*Pooling/config.json")
        found = (file for pattern in patterns for file in self.path.glob(pattern))
        return sorted(filter(Path.is_file, found))


DEFAULT = Repository(MODEL, REVISION)


def chosen_source() -> Repository | Folder:
    """Read from the environment, since the launcher fetches the model before Django is set up."""
    choice = os.environ.get(VARIABLE, "").strip() or MODEL
    if choice.startswith(("/", "~/")):
        return Folder(Path(choice).expanduser())
    name, _, revision = choice.partition("@")
    return Repository(name, revision or (REVISION if name == MODEL else "main"))


def _slug(name: str) -> str:
    return re.sub(r"[^\w-]", "_", name)[:_LONGEST_NAME]


def _digest(text: str) -> str:
    return hashlib.sha256(os.fsencode(text)).hexdigest()[:_DIGITS]
