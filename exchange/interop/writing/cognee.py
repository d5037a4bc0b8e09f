"""Cognee: a COGX 0.1 folder, zipped."""

import io
import zipfile

from django.utils import timezone

from .claims import Claim
from .encoding import as_json
from .graph import Edge, Graph, Node

_SYSTEM = "skill-memory"
_FILES = {"entity": "entities.jsonl", "fact": "facts.jsonl", "memory": "memories.jsonl"}


def write(graph: Graph) -> bytes:
    records = {
        "entity": [_entity(node) for node in graph.nodes.values()],
        "fact": [_fact(edge) for edge in graph.edges.values()],
        "memory": [_memory(claim) for claim in graph.claims.values()],
    }
    manifest = {
        "cogx_version": "0.1",
        "source_system": _SYSTEM,
        "exported_at": timezone.now(),
        "counts": {kind: len(rows) for kind, rows in records.items()},
    }
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as folder:
        folder.writestr("manifest.json", as_json(manifest))
        for kind, rows in records.items():
            lines = (as_json({"kind": kind, "external_system": _SYSTEM} | r, None) for r in rows)
            folder.writestr(_FILES[kind], b"".join(lines))
    return file.getvalue()


def _entity(node: Node) -> dict[str, object]:
    return {
        "external_id": node.id,
        "name": node.name,
        "entity_type": node.kind,
        "description": node.summary or None,
        "created_at": node.created_at,
    }


def _fact(edge: Edge) -> dict[str, object]:
    return {
        "external_id": edge.id,
        "subject_ref": edge.source.id,
        "predicate": edge.relation.lower(),
        "object_ref": edge.target.id,
        "fact_text": edge.fact,
        "created_at": edge.claim.created_at,
        "valid_at": edge.claim.updated_at,
        "provenance": [edge.claim.id],
    }


def _memory(claim: Claim) -> dict[str, object]:
    return {
        "external_id": claim.id,
        "content": claim.text,
        "created_at": claim.created_at,
        "updated_at": claim.updated_at,
        "metadata": claim.details,
    }
