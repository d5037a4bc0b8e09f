"""Our own CSV: one row per curated skill, to edit in a spreadsheet and import again."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from django.utils.text import slugify
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Refusal
from skillmemory.language.folding import label_key
from skillmemory.language.typed import one_line
from skillmemory.taxonomy.bundle import Entry
from skillmemory.taxonomy.curation.checks import BadEntry
from skillmemory.taxonomy.curation.editing import save_entries
from skillmemory.taxonomy.curation.entries import distinct, entries_of, shared_skills
from skillmemory.taxonomy.curation.merging import merge, unmerge
from skillmemory.taxonomy.importers.tables import BadFile, Row
from skillmemory.taxonomy.kinds import Kind
from skillmemory.taxonomy.models import Change

COLUMNS = (
    *("slug", "kind", "field", "name_en", "name_es", "labels_en", "labels_es"),
    *("everyday", "broader", "related", "implies", "merged_into"),
)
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
    writer = csv.writer(output)
    writer.writerow(COLUMNS)
    for slug, entry in entries_of(skills).items():
        writer.writerow(map(_defused, [*_cells(entry), merges[slug] or ""]))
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
    by_slug: dict[str, Row] = {}
    for row in rows:
        if (first := by_slug.setdefault(row.required("slug").lower(), row)) is not row:
            raise row.error(_("This slug is also in row %(row)d.") % {"row": first.number})
    stored = entries_of(shared_skills().filter(slug__in=by_slug))
    entries = [_entry(slug, row, stored.get(slug)) for slug, row in by_slug.items()]
    try:
        return save_entries(entries, actor) + _apply_merges(by_slug, actor)
    except BadEntry as error:
        raise by_slug[error.slug].error(str(error)) from None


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


def _cells(entry: Entry) -> list[str]:
    lists = (
        entry.en[1:],
        entry.es[1:],
        entry.everyday,
        entry.broader,
        entry.related,
        entry.implies,
    )
    return [entry.slug, entry.kind, entry.field, entry.en[0], entry.es[0], *map(_joined, lists)]


def _entry(slug: str, row: Row, stored: Entry | None) -> Entry:
    cells = dict(zip(COLUMNS, _cells(stored) if stored else [""] * len(COLUMNS), strict=False))
    cells |= {column: _restored(row[column]) for column in COLUMNS if column in row}
    en, es = one_line(cells["name_en"]), one_line(cells["name_es"])
    if not (en or es):
        raise row.error(_("Give the skill a name, under name_en or name_es."))
    if stored:
        # Without a column of labels, a new name does not take the old one's place.
        cells |= {c: _joined(getattr(stored, c[-2:])) for c in _LABEL_COLUMNS if c not in row}
    return Entry(
        slug=slug,
        field=slugify(cells["field"]),
        kind=cells["kind"].lower() or (stored.kind if stored else Kind.PRACTICE),
        en=distinct([en or es, *_split(cells["labels_en"])]),
        es=distinct([es or en, *_split(cells["labels_es"])]),
        everyday=_split(cells["everyday"]),
        broader=_split(cells["broader"].lower()),
        related=_split(cells["related"].lower()),
        implies=_split(cells["implies"].lower()),
    )


def _joined(items: Iterable[str]) -> str:
    return " | ".join(re.sub(r"[|\\]", r"\\\g<0>", item) for item in items)


def _split(cell: str) -> list[str]:
    items = (one_line(_ESCAPED.sub(r"\1", item)) for item in _LIST_ITEM.findall(cell))
    return list(dict.fromkeys(filter(None, items)))


def _defused(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell


def _restored(cell: str) -> str:
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell
