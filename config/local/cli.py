"""The released name of `config.cli`. Scripts that are already installed call it."""

from config.cli import main

__all__ = ["main"]
