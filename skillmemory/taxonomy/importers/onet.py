"""O*NET's technology list, which repeats a tool for each occupation and prefixes its vendor."""

import re
from collections import Counter
from collections.abc import Sequence

from skillmemory.language.folding import label_key
from skillmemory.language.typed import one_line
from skillmemory.taxonomy.importers.concepts import ForeignConcept
from skillmemory.taxonomy.importers.tables import Row
from skillmemory.taxonomy.kinds import Kind
from skillmemory.taxonomy.models import Provenance

HEADINGS = ("Example", "Commodity Title")
# Release 30.3 renamed the file and both columns.
NEW_HEADINGS = ("Workplace Example", "Element Name")
WANTED_IN_ARCHIVE = re.compile(r"(Technology|Software)[ _]Skills\.(txt|csv)", re.IGNORECASE)

_PRODUCTS_OF_A_VENDOR = 3


def add_concepts(rows: Sequence[Row], concepts: dict[str, ForeignConcept]) -> None:
    names = dict.fromkeys(map(_tool, rows))
    first_words = Counter(name.split()[0] for name in names)
    for name in names:
        uri = f"onet:{label_key(name)}"
        has_vendor = first_words[name.split()[0]] >= _PRODUCTS_OF_A_VENDOR
        concepts[uri] = ForeignConcept(
            uri,
            Provenance.ONET,
            Kind.TOOL,
            names={"en": name},
            short_names=_short_names(name, has_vendor),
        )


def _tool(row: Row) -> str:
    return one_line(row.required(NEW_HEADINGS[0] if NEW_HEADINGS[0] in row else HEADINGS[0]))


def _short_names(name: str, has_vendor: bool) -> list[str]:
    """Without "software", then without its acronym, or without its vendor."""
    spelt = name.removesuffix(" software").split()
    options = [spelt]
    if (
        len(spelt) > 2
        and spelt[-1].isupper()
        and spelt[-1][0] in (w[0].upper() for w in spelt[:-1])
    ):
        options.append(spelt[:-1])
    if has_vendor and spelt[1:]:
        options.append(spelt[1:])
    return [short for option in options if (short := " ".join(option)) != name]
