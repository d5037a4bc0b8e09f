from collections.abc import Collection

from skillmemory.models import Answer
from skillmemory.retrieval.recollections import Recollection
from skillmemory.taxonomy.models import Skill


def stories_for(
    wanted: Collection[Skill], memory: Collection[Answer]
) -> dict[int, list[Recollection]]:
    return {}
