"""Our own CSV: a row per curated skill or occupation, to edit in a spreadsheet and import."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any

from django.utils.text import slugify
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Refusal
from skillmemory.language.folding import label_key
from skillmemory.language.typed import one_line
from skillmemory.taxonomy.bundle import Entry, OccupationEntry
from skillmemory.taxonomy.curation.checks import BadEntry
from skillmemory.taxonomy.curation.editing import save_entries
from skillmemory.taxonomy.curation.entries import distinct, entries_of, shared_skills
from skillmemory.taxonomy.curation.merging import merge, unmerge
from skillmemory.taxonomy.curation.occupations import occupation_entries, save_occupations
from skillmemory.taxonomy.deeds import split_deeds
from skillmemory.taxonomy.importers.tables import BadFile, Row
from skillmemory.taxonomy.kinds import Kind, LinkType, Share
from skillmemory.taxonomy.models import Change

COLUMNS = (
    *("slug", "kind", "field", "name_en", "name_es", "labels_en", "labels_es"),
    *("everyday", "broader", "related", "implies", "merged_into"),
    *("topic", "deeds_en", "deeds_es", *Share.values),
)
OCCUPATION = "occupation"
_LABEL_COLUMNS = ("labels_en", "labels_es")

# A spreadsheet runs a cell that starts with one of these, unless an apostrophe stands before it.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_LIST_ITEM = re.compile(r"(?:\\[|\\]|[^|\n])+")
_ESCAPED = re.compile(r"\\([|\\])")


def export_sheet() -> str:
    """It starts with a byte-order mark, without which Excel misreads accents."""
    skills = shared_skills().filter(is_curated=True).order_by("field", "slug")
    merges = dict(skills.values_list("slug", "merged_into__slug"))
    output = io.StringIO()
    rows = [
        *(
            _cells(entry) | {"merged_into": merges[s] or ""}
            for s, entry in entries_of(skills).items()
        ),
        *map(_cells, occupation_entries().values()),
    ]
    writer = csv.DictWriter(output, COLUMNS)
    writer.writeheader()
    writer.writerows({column: _defused(cell) for column, cell in row.items()} for row in rows)
    return "\ufeff" + output.getvalue()


def check_columns(name: str, rows: Sequence[Row]) -> None:
    """A column of notes is ignored, but a misspelt heading would hide every edit under it."""
    known = {label_key(column): column for column in COLUMNS}
    for heading in rows[0].cells.keys() - known.keys() if rows else ():
        if meant := get_close_matches(heading, known, n=1, cutoff=0.7):
            problem = _("There is no column “%(heading)s”. Did you mean %(meant)s?")
            raise BadFile(name, problem % {"heading": heading, "meant": known[meant[0]]})


def apply_sheet(rows: Sequence[Row], actor: User | None) -> list[Change]:
    """A column that is missing, like a skill that is missing, stays as it is."""
    skills = _by_slug(row for row in rows if not _is_occupation(row))
    stored = entries_of(shared_skills().filter(slug__in=skills))
    entries = [_entry(slug, row, stored.get(slug)) for slug, row in skills.items()]
    with _blaming(skills):
        changes = save_entries(entries, actor) + _apply_merges(skills, actor)
    jobs, held = _by_slug(filter(_is_occupation, rows)), occupation_entries()
    with _blaming(jobs):
        occupations = [_occupation(slug, row, held.get(slug)) for slug, row in jobs.items()]
        return changes + save_occupations(occupations, actor)


def _is_occupation(row: Row) -> bool:
    return "kind" in row and row["kind"].lower() == OCCUPATION


def _by_slug(rows: Iterable[Row]) -> dict[str, Row]:
    by_slug: dict[str, Row] = {}
    for row in rows:
        if (first := by_slug.setdefault(row.required("slug").lower(), row)) is not row:
            raise row.error(_("This slug is also in row %(row)d.") % {"row": first.number})
    return by_slug


@contextmanager
def _blaming(rows: dict[str, Row]) -> Iterator[None]:
    try:
        yield
    except BadEntry as error:
        raise rows[error.slug].error(str(error)) from None


def _apply_merges(rows: dict[str, Row], actor: User | None) -> list[Change]:
    stored = dict(shared_skills().values_list("slug", "merged_into__slug"))
    wanted = {slug: r["merged_into"].lower() for slug, r in rows.items() if "merged_into" in r}
    pending = {slug: into for slug, into in wanted.items() if into != (stored[slug] or "")}
    changes = [unmerge(shared_skills().get(slug=s), actor) for s in pending if stored[s]]
    pending = {slug: into for slug, into in pending.items() if into}
    while pending:
        # In a chain, a skill takes the others in before it is merged itself.
        slug = min(pending, key=lambda slug: slug in pending.values())
        changes.append(_merge(slug, pending.pop(slug), actor))
    return changes


def _merge(slug: str, into: str, actor: User | None) -> Change:
    if not (survivor := shared_skills().filter(slug=into).first()):
        raise BadEntry(slug, _("No skill has the slug “%(text)s”."), text=into)
    try:
        return merge(shared_skills().get(slug=slug), survivor, actor)
    except Refusal as refusal:
        raise BadEntry(slug, "%(reason)s", reason=refusal) from None


def _cells(entry: Entry | OccupationEntry) -> dict[str, str]:
    held = {"kind": OCCUPATION, **vars(entry), "name_en": entry.en[0], "name_es": entry.es[0]}
    held |= {"labels_en": held.pop("en")[1:], "labels_es": held.pop("es")[1:]}
    return {name: cell if isinstance(cell, str) else _joined(cell) for name, cell in held.items()}


def _read(row: Row, stored: Entry | OccupationEntry | None) -> dict[str, Any]:
    """The row's cells over the stored ones, with the lists `en` and `es` made of them."""
    cells = dict.fromkeys(COLUMNS, "") | (_cells(stored) if stored else {})
    cells |= {column: _restored(row[column]) for column in COLUMNS if column in row}
    en, es = one_line(cells["name_en"]), one_line(cells["name_es"])
    if not (en or es):
        raise row.error(_("Give the skill a name, under name_en or name_es."))
    if stored:
        # Without a column of labels, a new name does not take the old one's place.
        cells |= {c: _joined(getattr(stored, c[-2:])) for c in _LABEL_COLUMNS if c not in row}
    return cells | {
        "field": slugify(cells["field"]),
        "en": distinct([en or es, *_split(cells["labels_en"])]),
        "es": distinct([es or en, *_split(cells["labels_es"])]),
    }


def _entry(slug: str, row: Row, stored: Entry | None) -> Entry:
    cells = _read(row, stored)
    kind = cells["kind"].lower() or (stored.kind if stored else Kind.PRACTICE)
    links: dict[str, Any] = {link: _split(cells[link].lower()) for link in LinkType.values}
    return Entry(
        *(slug, cells["field"], kind, cells["en"], cells["es"], _split(cells["everyday"])),
        deeds_en="; ".join(split_deeds(cells["deeds_en"])),
        deeds_es="; ".join(split_deeds(cells["deeds_es"])),
        **links,
    )


def _occupation(slug: str, row: Row, stored: OccupationEntry | None) -> OccupationEntry:
    cells = _read(row, stored)
    skills = {share: _split(cells[share].lower()) for share in Share.values}
    return OccupationEntry(slug, cells["field"], cells["en"], cells["es"], **skills)


def _joined(items: Iterable[str]) -> str:
    return " | ".join(re.sub(r"[|\\]", r"\\\g<0>", item) for item in items)


def _split(cell: str) -> list[str]:
    items = (one_line(_ESCAPED.sub(r"\1", item)) for item in _LIST_ITEM.findall(cell))
    return list(dict.fromkeys(filter(None, items)))


def _defused(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell


def _restored(cell: str) -> str:
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell
