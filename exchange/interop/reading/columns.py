"""Which column of a table holds what: by its header, or else by its values."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean

from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from interviews.documents.grids import LONGEST_HEADER, GridRow
from skillmemory.language.folding import label_key
from skillmemory.taxonomy.catalogue import bundled_lexicon
from skillmemory.taxonomy.models import MAX_NAME_LENGTH

from .dates import looks_like_a_date
from .stances import stance_named
from .vocabulary import headers

_ROWS_COMPARED = 50
_WORDS_IN_A_SENTENCE = 5


@dataclass(frozen=True)
class Layout:
    """`places` gives the column of each field of a record."""

    places: dict[str, int]
    width: int
    unread: list[str] = field(default_factory=list)


def find_header(rows: Sequence[GridRow]) -> GridRow | None:
    """A title may stand above it. One known name is enough only in a table's first row."""
    wide = [row for row in rows if len(row.filled) > 1]
    for row in wide:
        if "skill" in (named := _named(row)) and len(named) > 1:
            return row
    return next((row for row in wide[:1] if _named(row).keys() & {"skill", "text"}), None)


def layout_of(header: GridRow | None, rows: Sequence[GridRow]) -> Layout:
    layout = _by_header(header) if header else _by_values(rows)
    if "skill" not in layout.places or not layout.places.keys() & {"text", "stance"}:
        raise _unclear()
    return layout


def _named(row: GridRow) -> dict[str, int]:
    """Of two names for one field, the one that comes first in the vocabulary wins."""
    keys = [label_key(cell[:LONGEST_HEADER]) for cell in row.cells]
    found = {role: [name for name in names if name in keys] for role, names in headers().items()}
    return {role: keys.index(names[0]) for role, names in found.items() if names}


def _by_header(header: GridRow) -> Layout:
    places = _named(header)
    spare = [at for at, cell in enumerate(header.cells) if cell and at not in places.values()]
    missing = [role for role in ("skill", "text") if role not in places]
    if len(spare) == len(missing) == 1 and "stance" not in places:
        places[missing[0]] = spare.pop()
    width = max(at for at, cell in enumerate(header.cells) if cell) + 1
    return Layout(places, width, [header.cells[at][:60] for at in spare])


def _by_values(rows: Sequence[GridRow]) -> Layout:
    """Any column besides the skill and the answer must be plain from what it holds."""
    widths = Counter(len(row.cells) for row in rows if len(row.filled) > 1)
    width = min(widths, key=lambda width: (-widths[width], width), default=0)
    whole = [row.cells for row in rows if len(row.cells) == width and len(row.filled) > 1]
    places: dict[str, int] = {}
    samples: dict[str, list[str]] = {}
    for at, column in enumerate(zip(*whole, strict=True)):
        if values := list(filter(None, column)):
            roles = _roles_for(values, is_after_skill="skill" in places)
            role = next((role for role in roles if role not in places), None)
            if role is None:
                raise _unclear()
            places[role], samples[role] = at, values[:_ROWS_COMPARED]
    places.pop("row_number", None)
    if "text" in places and _answers_come_first(samples["skill"], samples["text"]):
        places["skill"], places["text"] = places["text"], places["skill"]
    return Layout(places, width)


def _answers_come_first(first: list[str], second: list[str]) -> bool:
    """Only if they are the longer, and either read as sentences or name fewer known skills."""
    words, other_words = (fmean(len(c.split()) for c in cells) for cells in (first, second))
    if words <= other_words:
        return False
    known, other_known = _known_skills(first), _known_skills(second)
    if known != other_known:
        return known < other_known
    return words >= max(_WORDS_IN_A_SENTENCE, 2 * other_words)


def _known_skills(cells: list[str]) -> int:
    names = (cell for cell in cells if len(cell) <= MAX_NAME_LENGTH)
    return sum(bool(bundled_lexicon().find(name)) for name in names)


def _roles_for(values: list[str], *, is_after_skill: bool) -> tuple[str, ...]:
    if all(value.isdecimal() for value in values):
        return ("usage_count",) if is_after_skill else ("row_number",)
    if all(map(looks_like_a_date, values)):
        return "created_at", "updated_at"
    return ("stance",) if is_after_skill and all(map(stance_named, values)) else ("skill", "text")


def _unclear() -> Refusal:
    return Refusal(
        _(
            "It is not clear which columns hold the skills and the answers. Add a first row that "
            "names them “skill” and “answer”, and put quotes around text that holds commas."
        )
    )
