"""Graphiti: the arguments of its node and edge classes, in the order in which they are saved."""

from collections import defaultdict

from .claims import Claim
from .encoding import as_json
from .graph import Edge, Graph, Node


def write(graph: Graph) -> bytes:
    cited = defaultdict(list)
    for edge in graph.edges.values():
        cited[edge.claim.id].append(edge)
    claims = graph.claims.values()
    parts = {
        "entity_nodes": [_entity(node) for node in graph.nodes.values()],
        "episodic_nodes": [_episode(claim, cited[claim.id]) for claim in claims],
        "entity_edges": [_fact(edge) for edge in graph.edges.values()],
        "episodic_edges": [_mention(graph, edge) for edge in graph.edges.values()],
    }
    group = {"group_id": graph.id}
    return as_json(group | {name: [row | group for row in rows] for name, rows in parts.items()})


def _entity(node: Node) -> dict[str, object]:
    return {
        "uuid": node.id,
        "name": node.name,
        "labels": ["Entity", node.kind],
        "summary": node.summary,
        "created_at": node.created_at,
    }


def _episode(claim: Claim, edges: list[Edge]) -> dict[str, object]:
    return {
        "uuid": claim.id,
        "name": claim.sentence,
        "source": "text",
        "source_description": "Skill Memory",
        "content": claim.text,
        "entity_edges": [edge.id for edge in edges],
        "created_at": claim.created_at,
        "valid_at": claim.updated_at,
    }


def _fact(edge: Edge) -> dict[str, object]:
    is_answer = (edge.source.kind, edge.target.kind) == ("Person", "Skill")
    return {
        "uuid": edge.id,
        "source_node_uuid": edge.source.id,
        "target_node_uuid": edge.target.id,
        "name": edge.relation,
        "fact": edge.fact,
        "episodes": [edge.claim.id],
        "attributes": edge.claim.details if is_answer else {},
        "created_at": edge.claim.created_at,
        "valid_at": edge.claim.updated_at,
        "reference_time": edge.claim.updated_at,
    }


def _mention(graph: Graph, edge: Edge) -> dict[str, object]:
    return {
        "uuid": graph.stable_id("Mention", edge.id),
        "source_node_uuid": edge.claim.id,
        "target_node_uuid": edge.target.id,
        "created_at": edge.claim.created_at,
    }
