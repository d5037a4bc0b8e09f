"""What a restore added, or would add."""

from dataclasses import dataclass, field

from exchange.archive import layout


@dataclass(frozen=True)
class Clash:
    """Two texts for one thing, which are both kept; or two preferences, and the account's wins."""

    subject: str
    here: str
    imported: str
    # Of two answers only: whether the imported one becomes current.
    prevails: bool | None = None


@dataclass
class Report:
    # By the name of the kind, for those that have a label.
    added: dict[str, int] = field(default_factory=dict)
    already_here: int = 0
    clashes: list[Clash] = field(default_factory=list)
    # Records that the account had, and that gained a date, a note or a preference.
    completed: int = 0

    @property
    def lines(self) -> list[tuple[str, int]]:
        kinds = (kind for kind in layout.OWNER_PATHS if kind.name in self.added)
        return [(str(kind.label), self.added[kind.name]) for kind in kinds]

    @property
    def is_empty(self) -> bool:
        return not (self.added or self.clashes or self.completed)
