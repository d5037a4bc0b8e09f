"""Give every skill a vector from the current embedder, and find the skills nearest to a term.

A skill's `embedder` names the model that made its vector, and is empty while it needs a new one.
"""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import numpy as np
import psycopg
from django.db import connection, transaction
from django.db.models import Q, QuerySet
from pgvector import Vector
from pgvector.django import HnswIndex

from skillmemory.language import embedder
from skillmemory.taxonomy.models import Skill

_CHUNK = 500
_NO_MODEL = "none"

Names = tuple[int, str, str]


def unembedded() -> QuerySet[Skill]:
    return Skill.objects.filter(placeholder_key="").exclude(embedder=embedder.NAME)


def by_another_than(model: str) -> Q:
    """Written as two ranges, which an index can answer."""
    return Q(embedder__gt="", embedder__lt=model) | Q(embedder__gt=model)


def stale() -> QuerySet[Skill]:
    """Those whose vectors another model made, and which no search by meaning can find."""
    return Skill.objects.filter(by_another_than(embedder.NAME))


def are_shared_stale() -> bool:
    return stale().filter(owner=None).exists()


def embed_missing(report: Callable[[float], None] = lambda share: None) -> int:
    """Return how many skills were embedded. `report` is told what share is done.

    Stale vectors are left to `renew`, or two processes with different models would undo each other.
    """
    skills = _names(unembedded().filter(embedder="").order_by("pk"))
    if not skills:
        return 0
    if Skill.objects.exclude(embedder="").exists():
        _embed(skills, report, threads=1)
    else:
        # The first start: nobody is being served yet, and somebody is waiting.
        with _indexing_afterwards():
            _embed(skills, report, threads=embedder.MAX_THREADS)
    return len(skills)


def renew(skills: QuerySet[Skill]) -> None:
    if names := _names(skills):
        _store(names, _vectors_of(names))


def rebuild_indexes() -> None:
    """An HNSW graph that grew around another model's vectors misses near neighbours.

    What is still stale loses its vector first, so as to stay out of the new graph.
    """
    stale().filter(owner=None).update(vector=None, embedder=_NO_MODEL)
    connection.check_constraints()
    manner = "" if connection.in_atomic_block else "CONCURRENTLY"
    with connection.cursor() as cursor:
        for name in (index.name for index in Skill._meta.indexes if isinstance(index, HnswIndex)):
            for leftover in (f"{name}_ccnew", f"{name}_ccold"):  # Of an interrupted rebuild.
                cursor.execute(f"DROP INDEX {manner} IF EXISTS {leftover}")
            cursor.execute(f"REINDEX INDEX {manner} {name}")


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


def _names(skills: QuerySet[Skill]) -> list[Names]:
    return list(skills.values_list("pk", "name_en", "name_es"))


@contextmanager
def _indexing_afterwards() -> Iterator[None]:
    """An HNSW index is much quicker to build over its rows than to grow one row at a time."""
    with transaction.atomic(), connection.schema_editor(atomic=False) as schema:
        for index in Skill._meta.indexes:
            schema.remove_index(Skill, index)
        yield
        connection.check_constraints()
        for index in Skill._meta.indexes:
            schema.add_index(Skill, index)


def _embed(skills: Sequence[Names], report: Callable[[float], None], threads: int) -> None:
    """One chunk is stored while the next is embedded."""
    chunks = [skills[start : start + _CHUNK] for start in range(0, len(skills), _CHUNK)]
    embedder.load()
    pool = ThreadPoolExecutor(threads)
    try:
        for place, vectors in enumerate(pool.map(_vectors_of, chunks)):
            _store(chunks[place], vectors)
            report((place + 1) / len(chunks))
    finally:
        pool.shutdown(cancel_futures=True)


def _vectors_of(skills: Sequence[Names]) -> embedder.Vectors:
    names = sorted({name.lower() for _, en, es in skills for name in (en, es)})
    vectors = dict(zip(names, embedder.embed(names), strict=True))
    both = [vectors[en.lower()] + vectors[es.lower()] for _, en, es in skills]
    return embedder.normalised(np.stack(both))


def _store(skills: Sequence[Names], vectors: embedder.Vectors) -> None:
    """A skill that was renamed meanwhile stays stale."""
    # Django's cursors would send each vector as text, and printing it costs more than storing it.
    with connection.wrap_database_errors, psycopg.Cursor(connection.connection) as cursor:
        cursor.executemany(
            "UPDATE taxonomy_skill SET vector = %b::vector, embedder = %s"
            " WHERE id = %s AND name_en = %s AND name_es = %s",
            [
                (vector, embedder.NAME, *skill)
                for skill, vector in zip(skills, vectors.tolist(), strict=True)
            ],
        )
