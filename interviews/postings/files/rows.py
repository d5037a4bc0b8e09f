"""What goes into a reader, and what comes out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath


@dataclass(frozen=True, slots=True)
class Upload:
    data: bytes = field(repr=False)
    name: str
    columns: Mapping[str, str]
    is_member: bool = False

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix.lower()


@dataclass(frozen=True, slots=True)
class Member:
    """A file in a ZIP. Unpacking it may be refused."""

    name: str
    unpack: Callable[[], bytes]


@dataclass(frozen=True, slots=True)
class PostingRow:
    """One posting. Its text may still hold markup, which `clean_posting` removes."""

    text: str = ""
    title: str = ""
    company: str = ""
    url: str = ""
    source: str = ""
    fields: Mapping[str, str] = field(default_factory=dict)
    problem: str = ""
    # It is no posting, and `problem` says what it is.
    is_left_out: bool = False
