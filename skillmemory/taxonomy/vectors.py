"""Give every skill a vector from the current embedder."""

import numpy as np
from django.db import connection

from skillmemory.language import embedder
from skillmemory.taxonomy.models import Skill

_CHUNK = 500


def embed_missing() -> int:
    """Return how many skills were embedded."""
    stale = Skill.objects.exclude(embedder=embedder.NAME).values_list("pk", "name_en", "name_es")
    done = 0
    while chunk := list(stale[:_CHUNK]):
        ids, english, spanish = zip(*chunk, strict=True)
        names = sorted({name.lower() for name in english + spanish})
        vectors = dict(zip(names, embedder.embed(names), strict=True))
        both = [vectors[en.lower()] + vectors[es.lower()] for _, en, es in chunk]
        _store(ids, embedder.normalised(np.stack(both)))
        done += len(chunk)
    return done


def _store(ids: tuple[int, ...], vectors: embedder.Vectors) -> None:
    # bulk_update would build a CASE branch for each row, at ten times the cost.
    with connection.cursor() as cursor:
        cursor.executemany(
            "UPDATE taxonomy_skill SET vector = %s::real[], embedder = %s WHERE id = %s",
            [(v, embedder.NAME, pk) for pk, v in zip(ids, vectors.tolist(), strict=True)],
        )
