"""Load an export into Graphiti twice, and save what it reads back."""

import asyncio
import json
import runpy
from pathlib import Path

from graphiti_core.driver.kuzu_driver import KuzuDriver
from graphiti_core.edges import EntityEdge, EpisodicEdge
from graphiti_core.nodes import EntityNode, EpisodicNode

KINDS = {
    "entity_nodes": EntityNode,
    "episodic_nodes": EpisodicNode,
    "entity_edges": EntityEdge,
    "episodic_edges": EpisodicEdge,
}


class Embedder:
    async def create(self, input_data):
        return [1.0, 0.5]


async def main():
    driver = KuzuDriver()
    for _ in range(2):
        await runpy.run_path("snippet.py")["load_into_graphiti"](driver, Embedder(), "export")
    groups = [json.loads(Path("export").read_bytes())["group_id"]]
    found = {
        name: [row.model_dump(mode="json") for row in await kind.get_by_group_ids(driver, groups)]
        for name, kind in KINDS.items()
    }
    Path("result.json").write_text(json.dumps(found))


asyncio.run(main())
