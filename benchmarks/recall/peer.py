"""Mem0 with no language model, on our embedder and in our Postgres."""

import os
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib import import_module
from tempfile import TemporaryDirectory
from typing import Any

from django.db import connection
from psycopg.conninfo import make_conninfo

from benchmarks.recall.cases import Said
from skillmemory.language import embedder


class OurEmbedder:
    def embed(self, text: str, memory_action: str | None = None) -> list[float]:
        vector: list[float] = embedder.embed([text])[0].tolist()
        return vector


class Mem0:
    def __init__(self, memory: Any) -> None:
        self._memory = memory

    def store(self, answers: Iterable[Said]) -> str:
        """Mem0 knows only text, so the text says all that our rows do."""
        user = uuid.uuid4().hex
        for said in answers:
            text = f"{said.skill}: {said.text or said.stance}"
            text += f" ({said.employer})" if said.employer else ""
            text += f" Told to {said.told_to}." if said.told_to else ""
            self._memory.add(text, user_id=user, metadata={"label": said.id}, infer=False)
        return user

    def first(self, user: str, query: str, threshold: float) -> str | None:
        found = self._memory.search(query, filters={"user_id": user}, top_k=1, threshold=threshold)
        return next((result["metadata"]["label"] for result in found["results"]), None)

    def ranked(self, user: str, query: str) -> list[tuple[str, float]]:
        """Each label with its cosine, which is what Mem0's threshold applies to."""
        options = {"filters": {"user_id": user}, "top_k": 50, "threshold": 0, "explain": True}
        return [
            (result["metadata"]["label"], result["score_details"]["semantic_score"])
            for result in self._memory.search(query, **options)["results"]
        ]


@contextmanager
def running_mem0() -> Iterator[Mem0]:
    with TemporaryDirectory() as home:
        os.environ.update(MEM0_TELEMETRY="False", MEM0_DIR=home)
        unused = {"provider": "openai", "config": {"api_key": "unused"}}
        store = {
            "connection_string": _address(),
            "embedding_model_dims": embedder.DIMENSIONS,
            # Its HNSW index filters after the scan, which would cost it right answers.
            "hnsw": False,
        }
        memory = import_module("mem0").Memory.from_config(
            {
                "vector_store": {"provider": "pgvector", "config": store},
                "llm": unused,
                "embedder": unused,
                "history_db_path": f"{home}/history.db",
            }
        )
        memory.embedding_model, memory.llm = OurEmbedder(), None
        try:
            yield Mem0(memory)
        finally:
            memory.vector_store.connection_pool.close()


def _address() -> str:
    keys = {
        "dbname": "NAME",
        "user": "USER",
        "password": "PASSWORD",
        "host": "HOST",
        "port": "PORT",
    }
    given = {key: connection.settings_dict[name] for key, name in keys.items()}
    return make_conninfo(**{key: value for key, value in given.items() if value})
