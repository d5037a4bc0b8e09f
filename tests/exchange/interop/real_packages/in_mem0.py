"""Load an export into Mem0, and save what it gives back."""

import runpy

from mem0 import Memory


class Embedder:
    def embed(self, text, memory_action=None):
        return [1.0, len(text), 0.0, 0.0]


store = {"path": "qdrant", "embedding_model_dims": 4}
memory = Memory.from_config(
    {"vector_store": {"provider": "qdrant", "config": store}, "history_db_path": "history.db"}
)
memory.embedding_model, memory.llm = Embedder(), None
snippet = runpy.run_path("snippet.py")
snippet["load_into_mem0"](memory, "export", "ana")
snippet["save_from_mem0"](memory, "result.json", "ana")
