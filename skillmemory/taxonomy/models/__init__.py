from skillmemory.taxonomy.models.curation import Bookmark, Change, IgnoredTerm, Removal, Sighting
from skillmemory.taxonomy.models.imports import Alternative, Import, Reference, Upload
from skillmemory.taxonomy.models.know_how import Deeds, Occupation, Usage
from skillmemory.taxonomy.models.skills import (
    IMPORTED,
    MAX_NAME_LENGTH,
    Correction,
    Edition,
    Label,
    Link,
    Provenance,
    Skill,
)

__all__ = [
    "IMPORTED",
    "MAX_NAME_LENGTH",
    "Alternative",
    "Bookmark",
    "Change",
    "Correction",
    "Deeds",
    "Edition",
    "IgnoredTerm",
    "Import",
    "Label",
    "Link",
    "Occupation",
    "Provenance",
    "Reference",
    "Removal",
    "Sighting",
    "Skill",
    "Upload",
    "Usage",
]
