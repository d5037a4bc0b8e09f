"""A person's answers in the shape of an agent memory system. None of them is imported here."""

from dataclasses import dataclass
from enum import StrEnum

from accounts.models import User

from . import cognee, graphiti, mem0
from .graph import graph_of


class System(StrEnum):
    MEM0 = "mem0"
    COGNEE = "cognee"
    GRAPHITI = "graphiti"


@dataclass(frozen=True)
class Export:
    name: str
    data: bytes


_WRITERS = {
    System.MEM0: (mem0.write, "json"),
    System.COGNEE: (cognee.write, "zip"),
    System.GRAPHITI: (graphiti.write, "json"),
}


def export_for(owner: User, system: System) -> Export:
    write, suffix = _WRITERS[system]
    return Export(f"skill-memory-{system}.{suffix}", write(graph_of(owner)))
