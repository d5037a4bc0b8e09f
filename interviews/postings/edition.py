"""Tell one version of the reader of postings from another."""

import hashlib
from functools import cache
from pathlib import Path

_PACKAGES = ("conditions", "extraction", "facts")


@cache
def reader_edition() -> str:
    """A digest of its code and data, so that no change can forget to announce itself."""
    digest = hashlib.sha256()
    for package in _PACKAGES:
        files = (Path(__file__).parent / package).rglob("*.*")
        for file in sorted(file for file in files if "__pycache__" not in file.parts):
            digest.update(file.read_bytes())
    return digest.hexdigest()[:16]
