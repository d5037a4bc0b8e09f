"""Which licences and certificates are no obstacle to applying."""

from functools import cache
from pathlib import Path

from skillmemory.language.word_lists import read_yaml


@cache
def quick_certificates() -> frozenset[str]:
    """By slug."""
    return frozenset(read_yaml(Path(__file__).parent / "data" / "quick_certificates.yaml")["slugs"])
