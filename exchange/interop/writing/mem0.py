"""Mem0: the shape that `get_all` returns, with all that `add` needs in each memory's metadata."""

from .claims import Claim
from .encoding import as_json
from .graph import Graph


def write(graph: Graph) -> bytes:
    return as_json({"results": [_memory(claim) for claim in graph.claims.values()]})


def _memory(claim: Claim) -> dict[str, object]:
    return {
        "id": claim.id,
        "memory": claim.text,
        "created_at": claim.created_at,
        "updated_at": claim.updated_at,
        "metadata": {
            **claim.details,
            "claim": claim.sentence,
            "answer": claim.answer,
            "skill_memory_id": claim.id,
            "created_at": claim.created_at,
            # Mem0 sets `updated_at` itself.
            "answered_at": claim.updated_at,
        },
    }
