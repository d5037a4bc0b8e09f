"""Give every skill a vector from the current embedder, and find the skills nearest to a term."""

from collections.abc import Callable, Sequence

import numpy as np
import psycopg
from django.db import connection
from pgvector import Vector

from skillmemory.language import embedder
from skillmemory.taxonomy.models import Skill

_CHUNK = 1000


def embed_missing(report: Callable[[float], None] | None = None) -> int:
    """Return how many skills were embedded. `report` is told what share is done."""
    stale = Skill.objects.exclude(embedder=embedder.NAME).order_by("pk")
    done, total = 0, stale.count()
    while chunk := list(stale.values_list("pk", "name_en", "name_es")[:_CHUNK]):
        names = sorted({name.lower() for _, en, es in chunk for name in (en, es)})
        vectors = dict(zip(names, embedder.embed(names), strict=True))
        both = [vectors[en.lower()] + vectors[es.lower()] for _, en, es in chunk]
        _store(chunk, embedder.normalised(np.stack(both)))
        done += len(chunk)
        if report:
            report(done / max(done, total))
    return done


def nearest_curated(terms: Sequence[str], count: int) -> list[list[int]]:
    """For each term, the ids of the curated skills closest in meaning, the closest first."""
    vectors = embedder.embed([term.lower() for term in terms])
    with connection.cursor() as cursor:
        cursor.execute(
            """
            SELECT ARRAY(
                SELECT id FROM taxonomy_skill skill
                WHERE owner_id IS NULL AND is_curated AND merged_into_id IS NULL AND embedder = %s
                ORDER BY skill.vector <=> term.vector::vector LIMIT %s
            )
            FROM unnest(%s::text[]) WITH ORDINALITY AS term(vector, place) ORDER BY place
            """,
            [embedder.NAME, count, [Vector(vector).to_text() for vector in vectors]],
        )
        return [ids for (ids,) in cursor.fetchall()]


def _store(skills: Sequence[tuple[int, str, str]], vectors: embedder.Vectors) -> None:
    """A skill that was renamed meanwhile stays stale."""
    # Django's cursors would send each vector as text, and printing it costs more than storing it.
    with psycopg.Cursor(connection.connection) as cursor:
        cursor.executemany(
            "UPDATE taxonomy_skill SET vector = %b::vector, embedder = %s"
            " WHERE id = %s AND name_en = %s AND name_es = %s",
            [
                (vector, embedder.NAME, *skill)
                for skill, vector in zip(skills, vectors.tolist(), strict=True)
            ],
        )
