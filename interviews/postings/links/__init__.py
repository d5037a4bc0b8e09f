"""Read the posting behind a link, without ever reaching a private network."""

from .problems import Cause, Unfetchable
from .reading import read_link

__all__ = ["Cause", "Unfetchable", "read_link"]
