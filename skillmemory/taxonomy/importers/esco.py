"""ESCO's skill files, one per language, joined by each concept's URI."""

import re
from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from skillmemory.language.tongues import language_of
from skillmemory.language.typed import one_line
from skillmemory.language.vocabulary import LANGUAGES
from skillmemory.taxonomy.importers.concepts import ForeignConcept
from skillmemory.taxonomy.importers.tables import BadFile, Row
from skillmemory.taxonomy.kinds import Kind
from skillmemory.taxonomy.models import Provenance

SKILL_HEADINGS = ("conceptUri", "preferredLabel", "skillType")
BROADER_HEADINGS = ("conceptUri", "broaderUri")
WANTED_IN_ARCHIVE = re.compile(
    r"(skills|\w+SkillsCollection)_[a-z]{2}\.csv|broaderRelationsSkillPillar(_[a-z]{2})?\.csv",
    re.IGNORECASE,
)

_LANGUAGE_SUFFIX = re.compile(r"_([a-z]{2})(?: ?\(\d+\))?\.\w+$")
_SEPARATOR = re.compile(r"\n| \| ")
_QUALIFIED = re.compile(r"(.+?) \([^()]+\)")


def add_concepts(name: str, rows: Sequence[Row], concepts: dict[str, ForeignConcept]) -> None:
    language = _language(name, rows)
    for row in rows:
        uri, label = _uri(row, "conceptUri"), one_line(row.required("preferredLabel"))
        if row["conceptType"] == "SkillGroup" or row["status"] == "obsolete":
            continue
        kind = Kind.KNOWLEDGE if row["skillType"] == "knowledge" else Kind.PRACTICE
        concept = concepts.setdefault(uri, ForeignConcept(uri, Provenance.ESCO, kind))
        concept.names = dict(sorted({language: label, **concept.names}.items()))
        concept.alternatives += [(language, text) for text in _items(row["altLabels"])]
        if qualified := _QUALIFIED.fullmatch(label):
            concept.short_names.append(qualified[1])


def broader_pairs(rows: Sequence[Row]) -> Iterator[tuple[str, str]]:
    """(narrower, broader) URIs, from the relations file or from a collection's own column."""
    for row in rows:
        for broader in _items(row["broaderUri"] or row["broaderConceptUri"]):
            yield _uri(row, "conceptUri"), broader


def _items(cell: str) -> list[str]:
    return list(filter(None, map(one_line, _SEPARATOR.split(cell))))


def _uri(row: Row, heading: str) -> str:
    if not re.fullmatch(r"https?://\S{1,500}", uri := row.required(heading)):
        raise row.error(_("“%(text).60s” is not a concept’s URI.") % {"text": uri})
    return uri


def _language(name: str, rows: Sequence[Row]) -> str:
    if not (suffix := _LANGUAGE_SUFFIX.search(name.lower())):
        sample = (f"{row['preferredLabel']} {row['description']}" for row in rows[:200])
        return language_of(" ".join(sample))
    if suffix[1] not in LANGUAGES:
        raise BadFile(name, _("Only ESCO’s English and Spanish files can be imported."))
    return suffix[1]
